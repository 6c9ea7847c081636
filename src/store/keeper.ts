import type { Result } from "../formats/result";
import type { SaveFault } from "../formats/versioned";
import { onOutsideChange, readText, removeText, storedKeys, writeText } from "./storage";
import { dispatch } from "./store";
import { forgetUnsaved, useUnsaved, writeOrWait } from "./unsaved";

/** By id. A value that has been removed is undefined. */
type Changes<Value> = ReadonlyMap<string, Value | undefined>;

/** Values of one kind in local storage, each under its id. A kind with only one value needs no id. */
export interface Keeper<Value> {
  read(id?: string): Value | undefined;
  readAll(): Value[];
  write(value: Value, id?: string): void;
  remove(id?: string): void;
  isUnsaved(id?: string): boolean;
  /** Tells what other pages store, unless this one holds a value for it that storage has refused. */
  listen(hear: (changes: Changes<Value>, inOtherTab: boolean) => void): void;
}

interface Entry<Value> {
  readonly text?: string;
  readonly value?: Value;
  /** Writing here would destroy a newer version's value, or a corrupt one's only copy. */
  readonly locked?: boolean;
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

export function keeper<Value>(
  prefix: string,
  parse: (text: string) => Result<Value, SaveFault>,
  make: (value: Value) => string,
): Keeper<Value> {
  /** So that no text is parsed twice. */
  const entries = new Map<string, Entry<Value>>();

  function entryOf(key: string, text: string | undefined): Entry<Value> {
    if (text === undefined) return {};
    const parsed = parse(text);
    if (parsed.ok) return { text, value: parsed.value };
    return { text, locked: !setAside(key, text, parsed.fault) || parsed.fault === "newer" };
  }

  function look(id: string): Entry<Value> {
    const [text, known] = [readText(prefix + id), entries.get(id)];
    const entry = known && known.text === text ? known : entryOf(prefix + id, text);
    entries.set(id, entry);
    return entry;
  }

  const idsAmong = (keys: readonly string[]): string[] =>
    keys.filter((key) => key.startsWith(prefix)).map((key) => key.slice(prefix.length));
  const everyId = (): string[] => [...new Set([...idsAmong(storedKeys()), ...entries.keys()])];
  const isUnsaved = (id = ""): boolean => useUnsaved.getState().has(prefix + id);

  return {
    isUnsaved,
    read: (id = "") => look(id).value,
    readAll: () => everyId().flatMap((id) => look(id).value ?? []),

    write(value, id = "") {
      const [key, before, text] = [prefix + id, look(id), make(value)];
      writeOrWait(key, () => {
        // A later try must not undo what another tab has written since.
        const written = !before.locked && readText(key) === before.text && writeText(key, text);
        if (written) entries.set(id, { text, value });
        return written;
      });
    },

    remove(id = "") {
      forgetUnsaved(prefix + id);
      const isAsLastSeen = entries.get(id)?.text === readText(prefix + id);
      if (isAsLastSeen && look(id).value !== undefined) removeText(prefix + id);
    },

    listen(hear) {
      onOutsideChange((keys, inOtherTab) => {
        const ids = (keys ? idsAmong(keys) : everyId()).filter((id) => !isUnsaved(id));
        if (ids.length > 0) hear(new Map(ids.map((id) => [id, look(id).value])), inOtherTab);
      });
    },
  };
}
