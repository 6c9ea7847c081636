import { range } from "./position";
import { connects, refusal } from "./rules";
import { positionAtIndex, tableIndex, type TableSpec } from "./table";

const UNSEEN = 0xffff;

/** The backward moves within one half of the disks, for every arrangement of that half. */
interface Half {
  readonly pegs: number;
  readonly size: number;
  /** Arrangement `a` owns the moves from `first[a]` up to `first[a + 1]`. */
  readonly first: Int32Array;
  /** What each move adds to the table index. */
  readonly change: Int32Array;
  /** The two pegs of each move, a bit each. */
  readonly touches: Uint8Array;
  /** The pegs that each arrangement occupies, a bit each. */
  readonly occupies: Uint8Array;
}

function tabulateHalf(spec: TableSpec, disks: number, disksBelow: number): Half {
  const { pegs } = spec;
  // The search runs from the goal, and a cyclic move cannot be reversed: take each link backward.
  const backward = range(pegs).flatMap((from) =>
    range(pegs).flatMap((to) => (connects(spec, to, from) ? [{ from, to }] : [])),
  );
  const size = pegs ** disks;
  const first = new Int32Array(size + 1);
  const occupies = new Uint8Array(size);
  const change: number[] = [];
  const touches: number[] = [];
  for (let index = 0; index < size; index++) {
    const position = positionAtIndex(index, pegs, disks);
    occupies[index] = position.reduce((bits, peg) => bits | (1 << peg), 0);
    for (const { from, to } of backward) {
      if (refusal({ pegs, rules: "classic" }, position, { from, to })) continue;
      change.push((to - from) * pegs ** (disksBelow + position.indexOf(from)));
      touches.push((1 << from) | (1 << to));
    }
    first[index + 1] = change.length;
  }
  return { pegs, size, first, occupies, change: Int32Array.from(change), touches: Uint8Array.from(touches) };
}

/**
 * Marks the unseen positions one move before those in `frontier`, and lists them in `found`.
 * Every read is in range; `?? 0` is for the type checker, and is cheaper here than a call.
 */
function expand(
  table: Uint16Array,
  [small, large]: readonly [Half, Half],
  frontier: Int32Array,
  found: Int32Array,
  distance: number,
): number {
  const allPegs = (1 << small.pegs) - 1;
  let count = 0;
  for (let item = 0; item < frontier.length; item++) {
    const index = frontier[item] ?? 0;
    const high = (index / small.size) | 0;
    const low = index - high * small.size;
    for (let move = small.first[low] ?? 0, end = small.first[low + 1] ?? 0; move < end; move++) {
      const neighbour = index + (small.change[move] ?? 0);
      if (table[neighbour] !== UNSEEN) continue;
      table[neighbour] = distance;
      found[count++] = neighbour;
    }
    // A large disk moves only between two pegs that hold no small one.
    const blocked = small.occupies[low] ?? 0;
    const free = allPegs & ~blocked;
    if ((free & (free - 1)) === 0) continue;
    for (let move = large.first[high] ?? 0, end = large.first[high + 1] ?? 0; move < end; move++) {
      if ((large.touches[move] ?? 0) & blocked) continue;
      const neighbour = index + (large.change[move] ?? 0);
      if (table[neighbour] !== UNSEEN) continue;
      table[neighbour] = distance;
      found[count++] = neighbour;
    }
  }
  return count;
}

/** The distance to the goal from every position, by breadth-first search. Progress runs from 0 to 1. */
export function buildTable(
  spec: TableSpec,
  onProgress?: (fraction: number) => void,
): Uint16Array<ArrayBuffer> {
  const disks = spec.goal.length;
  const smallDisks = Math.ceil(disks / 2);
  const halves = [
    tabulateHalf(spec, smallDisks, 0),
    tabulateHalf(spec, disks - smallDisks, smallDisks),
  ] as const;
  const table = new Uint16Array(spec.pegs ** disks).fill(UNSEEN);
  // Sized for the worst case, but the system supplies only the pages that a level really fills.
  let frontier = new Int32Array(table.length);
  let found = new Int32Array(table.length);
  const goal = tableIndex(spec.goal, spec.pegs);
  table[goal] = 0;
  frontier[0] = goal;
  for (let distance = 1, count = 1, seen = 1; count > 0; distance++) {
    count = expand(table, halves, frontier.subarray(0, count), found, distance);
    [frontier, found] = [found, frontier];
    seen += count;
    onProgress?.(seen / table.length);
  }
  return table;
}
