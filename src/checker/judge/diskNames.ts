// A list may call its disks "red" or "the large disk". Such a name must fit the disk that the pegs move.

import { at, topDisk, type Disk } from "../../engine/position";
import { unpackMove } from "../../game/timeline";
import type { MoveList } from "../list";
import { share } from "../parse/columns";
import type { Judgement } from "../report";
import { DISK, GOES_ON, LARGE, SMALL } from "../words";

/** The first time that a line moves a disk. */
interface Use {
  readonly index: number;
  readonly id: number;
  readonly disk: Disk;
}

interface Named {
  readonly name: string;
  readonly disk: Disk;
}

const OPENING_MOVES = 15;

/** −1 for words that say small, 1 for large, and 0 for neither or both. */
const sizeIn = (words: string): number => Number(LARGE.test(words)) - Number(SMALL.test(words));

const mayName = (word: string): boolean => word !== "top" && !GOES_ON.test(word);

const besideNoun = (words: readonly string[]): string[] =>
  words.filter((_, index) => DISK.has(words[index - 1] ?? "") || DISK.has(words[index + 1] ?? ""));

/** What varies is a value: the words of each move that not all of them have, if those seem to name the disks. */
function namesOf(list: MoveList, disks: number): string[] | undefined {
  const isFixed = (word: string): boolean => list.distinct.every(({ words }) => words?.includes(word));
  const isName = (word: string): boolean => mayName(word) && !isFixed(word);
  const names = list.distinct.map(({ words = [] }) => words.filter(isName).join(" "));
  if (names.includes("") || new Set(names).size > disks) return undefined;
  // Verbs and players vary too, but they tell no size, stand by no "disk", and do not come back as the smallest does.
  const opening = Array.from(list.order.subarray(0, OPENING_MOVES), (id) => at(names, id));
  const comesBack = opening.some(
    (name) => share(opening, (other, index) => (other === name) === (index % 2 === 0)) > 2 / 3,
  );
  const isByNoun = besideNoun(list.distinct[0]?.words ?? []).some(isName);
  return isByNoun || comesBack || names.some(sizeIn) ? names : undefined;
}

function usesOf({ order }: MoveList, { puzzle, packed }: Judgement): Use[] {
  const position = [...puzzle.start];
  const uses = new Map<number, Use>();
  for (let index = 0; index < packed.length; index++) {
    const { from, to } = unpackMove(packed, index);
    const disk = topDisk(position, from) ?? 1;
    const id = at(order, index);
    const key = id * position.length + disk;
    if (!uses.has(key)) uses.set(key, { index, id, disk });
    position[disk - 1] = to;
  }
  return [...uses.values()];
}

/** One name is one disk, and "small" is never the larger of two. */
function agree(one: Named, other: Named): boolean {
  if ((one.name === other.name) !== (one.disk === other.disk)) return false;
  return (sizeIn(one.name) - sizeIn(other.name)) * (one.disk - other.disk) >= 0;
}

/** The index of the first legal move whose words do not fit the disk that it takes. */
export function misnamedMove(list: MoveList, judgement: Judgement): number | undefined {
  const disks = judgement.puzzle.start.length;
  const names = namesOf(list, disks);
  const sizes = list.distinct.map(({ words = [] }) => sizeIn(besideNoun(words).join(" ")));
  if (disks === 1 || (!names && sizes.every((size) => size === 0))) return undefined;

  // With two names for more disks, one is the base case's, and the other stands for all the rest.
  const mostNamed = new Set(names).size === 2 ? 2 : disks;
  const seen = new Map<string, Named>();
  function fits({ id, disk }: Use): boolean {
    if (sizes[id] === 1 ? disk === 1 : sizes[id] === -1 && disk === disks) return false;
    if (!names) return true;
    const named = { name: at(names, id), disk: Math.min(disk, mostNamed) };
    const isAgreed = [...seen.values()].every((other) => agree(named, other));
    seen.set(named.name, named);
    return isAgreed;
  }
  return usesOf(list, judgement).find((use) => !fits(use))?.index;
}

/** Where no name tells a size that is known, the index of the first move that was taken for the smallest disk's. */
export function assumedSmallest(list: MoveList, judgement: Judgement): number | undefined {
  const names = namesOf(list, judgement.puzzle.start.length);
  if (!names || names.some(sizeIn)) return undefined;
  return usesOf(list, judgement).find(({ disk }) => disk === 1)?.index;
}
