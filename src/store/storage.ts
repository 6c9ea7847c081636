import { noteChange } from "./journal";

type Area = "localStorage" | "sessionStorage";

/** Even naming the storage throws when the browser denies it. */
function attempt<Value>(area: Area, action: (storage: Storage) => Value): Value | undefined {
  try {
    return action(window[area]);
  } catch {
    return undefined;
  }
}

export function storedKeys(): string[] {
  return attempt("localStorage", Object.keys) ?? [];
}

export function readText(key: string, area: Area = "localStorage"): string | undefined {
  return attempt(area, (storage) => storage.getItem(key)) ?? undefined;
}

/** Whether the text was stored. */
export function writeText(key: string, text: string, area: Area = "localStorage"): boolean {
  const stored = attempt(area, (storage) => (storage.setItem(key, text), true)) ?? false;
  if (stored && area === "localStorage") noteChange(key);
  return stored;
}

export function removeText(key: string): void {
  attempt("localStorage", (storage) => storage.removeItem(key));
  noteChange(key);
}

/** Hears which keys were changed from outside this page. With none, any may have been. */
type Listener = (keys: readonly string[] | undefined, inOtherTab: boolean) => void;

const listeners = new Set<Listener>();

export function onOutsideChange(hear: Listener): void {
  listeners.add(hear);
  window.addEventListener("storage", ({ key }) => hear(key === null ? undefined : [key], true));
  // A page in the back/forward cache hears no storage events.
  window.addEventListener("pageshow", ({ persisted }) => persisted && hear(undefined, false));
}

export function announceRecovered(keys: readonly string[]): void {
  for (const hear of listeners) hear(keys, false);
}

/** Asks the browser not to erase the saves when it is short of room. Firefox puts the question to the player. */
export function askToPersist(): void {
  // Plain HTTP has no storage manager, and neither has WebKitGTK.
  if ("storage" in navigator) navigator.storage.persist().catch(() => undefined);
}
