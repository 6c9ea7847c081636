import type { Result } from "../formats/result";
import type { SaveFault } from "../formats/versioned";
import { dispatch, getState } from "./store";

type Area = "localStorage" | "sessionStorage";
type Parse<Value> = (text: string) => Result<Value, SaveFault>;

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

/** The player hears once that saving fails, and again only if it has worked in between. */
export function reportSaving(ok: boolean): void {
  if (getState().unsaved === ok) dispatch({ kind: "saved", ok });
}

/** Copies what cannot be read to a key that nothing writes or prunes. Whether a copy now exists. */
function setAside(key: string, text: string, fault: SaveFault): boolean {
  for (let copy = 1; ; copy++) {
    const asideKey = `hanoi:aside:${copy}:${key}`;
    const existing = readText(asideKey);
    if (existing === text) return true;
    if (existing !== undefined) continue;
    // Later, since the first state may still be in the making.
    queueMicrotask(() => dispatch({ kind: "notice", message: { kind: fault } }));
    return writeText(asideKey, text);
  }
}

/** A key may be written unless that would destroy a newer version's value, or a corrupt one's only copy. */
function inspect<Value>(key: string, parse: Parse<Value>): { value?: Value; writable: boolean } {
  const text = readText(key);
  if (text === undefined) return { writable: true };
  const parsed = parse(text);
  if (parsed.ok) return { value: parsed.value, writable: true };
  return { writable: setAside(key, text, parsed.fault) && parsed.fault !== "newer" };
}

export function readStored<Value>(key: string, parse: Parse<Value>): Value | undefined {
  return inspect(key, parse).value;
}

export function readAllStored<Value>(prefix: string, parse: Parse<Value>): Value[] {
  const keys = (attempt("localStorage", Object.keys) ?? []).filter((key) => key.startsWith(prefix));
  return keys.flatMap((key) => readStored(key, parse) ?? []);
}

/** Reads the key again before writing it, since another tab may have changed it. */
export function updateStored<Value>(
  key: string,
  parse: Parse<Value>,
  update: (value?: Value) => string,
): void {
  const { value, writable } = inspect(key, parse);
  if (writable) reportSaving(writeText(key, update(value)));
}
