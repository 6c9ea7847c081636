import { towerPeg, type Position } from "../engine/position";
import { makePosition } from "../formats/notation";
import type { Result } from "../formats/result";
import { scanItems } from "./items";
import type { MoveList } from "./list";
import { readMoves } from "./readMoves";
import { eachSnapshot, readPositions } from "./readPositions";
import type { Cause } from "./report";
import type { ReadingSettings } from "./settings";
import { parseItems } from "./templates";
import type { Passage } from "./text";

const SAMPLE_LENGTH = 2 ** 14;

/** "AB" is a move, or a position of two disks. No move stays on its peg, and no position changes twice. */
function pairsArePositions(pairs: readonly Position[], start: string | undefined): boolean {
  const [first = []] = pairs;
  if (towerPeg(first) !== undefined || makePosition(first) === start?.toUpperCase()) return true;
  const changeOnce = pairs
    .slice(1)
    .every(([a, b], index) => a === pairs[index]?.[0] || b === pairs[index]?.[1]);
  return changeOnce && pairs.some((pair) => towerPeg(pair) !== undefined);
}

/** Moves come first: positions are read only where the text has hardly a move beside them. */
function showsOnlyPositions(sample: Passage, settings: ReadingSettings, start: string | undefined): boolean {
  const positions: Position[] = [];
  const lines = new Set<number>();
  let unsound = 0;
  eachSnapshot(sample, ({ position, offsets }) => {
    if (position) positions.push(position);
    else unsound++;
    for (const offset of offsets) lines.add(offset);
  });
  if (positions.length === 0 || unsound > positions.length || settings.fields) return false;
  // Lone letters may be the moves, a peg a line, unless they are the short way of one disk.
  const areLoneLetters = positions[0]?.length === 1 && !/1/.test(sample.text.slice(sample.begin, sample.end));
  if (areLoneLetters && new Set(positions.flat()).size < positions.length) return false;
  const scan = scanItems(sample);
  if (!scan.ok) return positions.length > 2;

  const items = parseItems(scan.value, settings);
  const { ids, offsets } = scan.value;
  const moves = ids.filter((id, entry) => {
    const item = items[id];
    return item?.move && (item.template.roles?.directed === true || !lines.has(offsets[entry] ?? 0));
  });
  const arePairs = items.some(({ text }) => /^[\W\d]*[a-f]{2}$/i.test(text));
  return moves.length * 2 < positions.length && (!arePairs || pairsArePositions(positions, start));
}

/** `start` is the puzzle's start as the user gave it, if they did. */
export function readList(
  passage: Passage,
  settings: ReadingSettings,
  start?: string,
): Result<MoveList, Cause> {
  const { text, begin, end } = passage;
  const sample = { text, begin, end: Math.min(end, begin + SAMPLE_LENGTH) };
  // A model may reason in positions for pages, and then answer in moves.
  const endsInMoves = (): boolean => /moves"?\s*[=:]\s*\[\s*\[\s*\d/.test(text.slice(begin, end));
  return showsOnlyPositions(sample, settings, start) && !endsInMoves()
    ? readPositions(passage, start)
    : readMoves(passage, settings);
}
