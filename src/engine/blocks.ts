import { range, type DiskMove } from "./position";
import { stepAfter, type Leg, type LegPath } from "./recurrence";
import type { Path } from "./solver";

const MAX_BLOCK_MOVES = 4096n;
const listed = new WeakMap<Leg, readonly DiskMove[]>();

function movesOf(leg: Leg): readonly DiskMove[] {
  let moves = listed.get(leg);
  if (!moves) {
    moves = leg.parts.flatMap((part, index) => movesOf(part).concat(stepAfter(leg, index) ?? []));
    listed.set(leg, moves);
  }
  return moves;
}

function* legBlocks(leg: Leg, begin: bigint, end: bigint): Generator<readonly DiskMove[]> {
  if (end <= 0n || begin >= leg.length) return;
  if (leg.length <= MAX_BLOCK_MOVES) {
    const whole = begin <= 0n && end >= leg.length;
    yield whole ? movesOf(leg) : movesOf(leg).slice(Math.max(0, Number(begin)), Number(end));
    return;
  }
  let offset = 0n;
  for (const [index, part] of leg.parts.entries()) {
    yield* legBlocks(part, begin - offset, end - offset);
    offset += part.length;
    const step = stepAfter(leg, index);
    if (step && begin <= offset && offset < end) yield [step];
    offset++;
  }
}

/**
 * The moves after `begin` and up to `end`, in blocks. A block that recurs is the same array each
 * time, so whatever a caller makes of it can be cached.
 */
export function moveBlocks(path: Path | LegPath, begin: bigint, end: bigint): Iterable<readonly DiskMove[]> {
  if ("leg" in path) return legBlocks(path.leg, begin, end);
  return [range(Number(end - begin)).map((index) => path.moveAt(begin + BigInt(index + 1)))];
}
