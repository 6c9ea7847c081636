import type { Result } from "../formats/result";
import type { SaveFault } from "../formats/versioned";
import { getState, setState } from "./state";

type Area = "localStorage" | "sessionStorage";

/** Even naming the storage throws when the browser denies it. */
function attempt<Value>(area: Area, action: (storage: Storage) => Value): Value | undefined {
  try {
    return action(window[area]);
  } catch {
    return undefined;
  }
}

export function readText(key: string, area: Area = "localStorage"): string | undefined {
  return attempt(area, (storage) => storage.getItem(key)) ?? undefined;
}

/** Whether the text was stored. */
export function writeText(key: string, text: string, area: Area = "localStorage"): boolean {
  return attempt(area, (storage) => (storage.setItem(key, text), true)) ?? false;
}

export function removeText(key: string): void {
  attempt("localStorage", (storage) => storage.removeItem(key));
}

export function keysWithPrefix(prefix: string): string[] {
  return (attempt("localStorage", Object.keys) ?? []).filter((key) => key.startsWith(prefix));
}

/** Tells the player once that saving fails, and again only if it has worked in between. */
export function reportSaving(saved: boolean): void {
  if (getState().unsaved === !saved) return;
  setState(saved ? { unsaved: false } : { unsaved: true, notice: { kind: "cannot-save" } });
}

/** Copies what cannot be read to a key that nothing writes or prunes. Whether a copy now exists. */
function setAside(key: string, text: string, fault: SaveFault): boolean {
  for (let copy = 1; ; copy++) {
    const asideKey = `hanoi:aside:${copy}:${key}`;
    const existing = readText(asideKey);
    if (existing === text) return true;
    if (existing !== undefined) continue;
    setState({ notice: { kind: fault } });
    return writeText(asideKey, text);
  }
}

export interface Stored<Value> {
  readonly value?: Value;
  /** False when writing to the key would destroy the only copy of something unreadable. */
  readonly writable: boolean;
}

export function readStored<Value>(
  key: string,
  parse: (text: string) => Result<Value, SaveFault>,
): Stored<Value> {
  const text = readText(key);
  if (text === undefined) return { writable: true };
  const parsed = parse(text);
  return parsed.ok
    ? { value: parsed.value, writable: true }
    : { writable: setAside(key, text, parsed.fault) };
}

/** Reads the key again before writing it, since another tab may have changed it. */
export function updateStored<Value>(
  key: string,
  parse: (text: string) => Result<Value, SaveFault>,
  update: (value: Value | undefined) => string,
): void {
  const { value, writable } = readStored(key, parse);
  const text = update(value);
  reportSaving(writable && writeText(key, text));
}
