// Chromium writes local storage to disk up to a minute late, so a browser that is killed loses as much.
// IndexedDB does not, and holds a copy of the latest changes for the next start to find.
import { createStore, delMany, entries, setMany } from "idb-keyval";

/** A key's text when it last changed. One that was removed has none, so that it does not come back. */
interface Note {
  readonly text: string | null;
  readonly revision: number;
}

/** Local storage reaches the disk in order. So it holds every change up to the revision that it holds itself. */
const REVISION_KEY = "hanoi:revision";
/** Changes are noted together, and not in the frame of a move. */
const GATHER_MS = 200;
/** A revision is near the time of its change, and one this much older than the last is surely on disk. */
const KEEP_MS = 10 * 60_000;

const notes = createStore("hanoi", "journal");
const changed = new Set<string>();
let recovery: Promise<unknown> = Promise.resolve();

const revisionHere = (): number => Number(localStorage.getItem(REVISION_KEY));

async function writeNotes(): Promise<void> {
  // A new revision would hide the notes that have yet to be recovered.
  await recovery;
  const keys = [...changed];
  changed.clear();
  const revision = Math.max(Date.now(), revisionHere() + 1);
  localStorage.setItem(REVISION_KEY, String(revision));
  await setMany(
    keys.map((key): [string, Note] => [key, { text: localStorage.getItem(key), revision }]),
    notes,
  );
}

/** A browser that refuses the journal still has local storage, which tells of its own refusals. */
export function noteChange(key: string): void {
  if (changed.size === 0) setTimeout(() => void writeNotes().catch(() => changed.clear()), GATHER_MS);
  changed.add(key);
}

async function restoreLost(): Promise<string[]> {
  const all = await entries<string, Note>(notes);
  const here = revisionHere();
  const lost = all.filter(
    ([key, { text, revision }]) => revision > here && text !== localStorage.getItem(key),
  );
  for (const [key, { text }] of lost) {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    noteChange(key);
  }
  const old = all.flatMap(([key, { revision }]) => (revision < here - KEEP_MS ? key : []));
  if (old.length > 0) await delMany(old, notes);
  return lost.map(([key]) => key);
}

/** Gives local storage the changes that it has lost, and tells their keys. Nearly always there are none. */
export function recover(): Promise<string[]> {
  const keys = restoreLost().catch(() => []);
  recovery = keys;
  return keys;
}
