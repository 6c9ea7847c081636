import { range, type DiskMove, type Position } from "../engine/position";
import { pathAlong, stepAfter, type Leg, type LegPath } from "../engine/recurrence";
import type { Path } from "../engine/solver";
import { hiddenDisks, keyOf, type Line } from "./map";
import { plainMoves, truncate, type Segment, type Timeline } from "./timeline";

/** Of a leg's first `count` moves, those of the disks above `hidden`. The rest are never visited. */
function* largeMoves(leg: Leg, hidden: number, count: bigint): Generator<DiskMove> {
  if (leg.disk <= hidden) return;
  let rest = count;
  for (const [index, part] of leg.parts.entries()) {
    yield* largeMoves(part, hidden, rest);
    rest -= part.length + 1n;
    const step = stepAfter(leg, index);
    if (rest < 0n || !step) return;
    yield step;
  }
}

function linesAlong(start: Position, moves: Iterable<DiskMove>): Line[] {
  const hidden = hiddenDisks(start.length);
  const shown = start.slice(hidden);
  const lines: Line[] = [];
  for (const { disk, to } of moves) {
    if (disk <= hidden) continue;
    const before = keyOf(shown);
    shown[disk - hidden - 1] = to;
    lines.push([before, keyOf(shown)]);
  }
  return lines;
}

/** A solver's path, or its first `count` moves, on the map of the whole puzzle. */
export function pathTrail(path: LegPath, count = path.length): Line[] {
  return linesAlong(path.positionAfter(0n), largeMoves(path.leg, hiddenDisks(path.leg.disk), count));
}

const segmentTrails = new WeakMap<Segment, Line[]>();

function segmentTrail(segment: Segment): Line[] {
  const lines =
    segmentTrails.get(segment) ??
    (segment.kind === "leg"
      ? pathTrail(pathAlong(segment.leg), segment.length)
      : linesAlong(segment.start, plainMoves(segment)));
  segmentTrails.set(segment, lines);
  return lines;
}

/** The first `cursor` moves on the map of the whole puzzle, each line once. */
export function playedTrail(timeline: Timeline, cursor: bigint): Line[] {
  const lines = truncate(timeline, cursor).segments.flatMap(segmentTrail);
  return [...new Map(lines.map((line) => [line.join(), line])).values()];
}

/** Enough moves to cross a neighbourhood under any rule. */
const CLOSE_MOVES = 27n;

/** The moves just before and after move `around`, with every disk, for the map of a neighbourhood. */
export function closeTrail(path: Omit<Path, "moveAt">, around: bigint): Line[] {
  const begin = around > CLOSE_MOVES ? around - CLOSE_MOVES : 0n;
  const end = around + CLOSE_MOVES < path.length ? around + CLOSE_MOVES : path.length;
  const keys = range(Number(end - begin) + 1).map((index) =>
    keyOf(path.positionAfter(begin + BigInt(index))),
  );
  return keys.slice(1).map((key, index) => [keys[index] ?? key, key]);
}
