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
  return attempt(area, (storage) => (storage.setItem(key, text), true)) ?? false;
}

export function removeText(key: string): void {
  attempt("localStorage", (storage) => storage.removeItem(key));
}

/** Asks the browser not to erase the saves when it is short of room. Firefox puts the question to the player. */
export function askToPersist(): void {
  // Plain HTTP has no storage manager.
  if (isSecureContext) navigator.storage.persist().catch(() => undefined);
}
