import { at, thirdPeg, type Disk, type DiskMove, type Peg, type Position } from "./position";
import type { Rules } from "./puzzle";
import { connects } from "./rules";
import type { ExactSolver, Path } from "./solver";

/**
 * A shortest way for disks 1 to `disk` between two arrangements, on three pegs. `disk` walks along
 * `stops`, and the smaller disks travel one part before, between and after its steps. Equal legs
 * are one object, so 2⁶⁴ moves take a few hundred of them.
 */
export interface Leg {
  readonly disk: Disk;
  readonly length: bigint;
  readonly stops: readonly Peg[];
  readonly parts: readonly Leg[];
}

export interface LegPath extends Path {
  readonly leg: Leg;
}

export interface RecurrenceSolver extends ExactSolver {
  pathFrom(position: Position): LegPath;
}

/** One end of a leg: a tower on that peg, or the real start or goal. */
type End = Peg;
const REAL: End = 3;
const NO_DISKS: Leg = { disk: 0, length: 0n, stops: [], parts: [] };

/** The shortest walk that the rule allows a disk. */
function walk(rules: Rules, from: Peg, to: Peg): Peg[] {
  if (from === to) return [from];
  return connects({ pegs: 3, rules }, from, to) ? [from, to] : [from, thirdPeg(from, to), to];
}

export function recurrenceSolver(rules: Rules, goal: Position): RecurrenceSolver {
  const fromTowers = new Map<number, Leg>();

  function legFrom(start: Position): Leg {
    const fromStart = new Map<number, Leg>();

    function shortest(disk: Disk, from: End, to: End): Leg {
      if (disk === 0) return NO_DISKS;
      const known = from === REAL ? fromStart : fromTowers;
      const key = disk * 16 + from * 4 + to;
      let best = known.get(key);
      if (best) return best;
      const source = from === REAL ? at(start, disk - 1) : from;
      const target = to === REAL ? at(goal, disk - 1) : to;
      best = along(disk, walk(rules, source, target), from, to);
      // Only the classic rule leaves a choice, and the way round can be shorter only if neither end is a tower.
      if (rules === "classic" && source !== target && from === REAL && to === REAL) {
        const round = along(disk, [source, thirdPeg(source, target), target], from, to);
        if (round.length < best.length) best = round;
      }
      known.set(key, best);
      return best;
    }

    function along(disk: Disk, stops: Peg[], from: End, to: End): Leg {
      const parts: Leg[] = [];
      let length = BigInt(stops.length - 1);
      let end = from;
      for (let next = 1; next <= stops.length; next++) {
        // Before each step, the smaller disks must stand as a tower on the peg that it does not use.
        const nextEnd = next < stops.length ? thirdPeg(at(stops, next - 1), at(stops, next)) : to;
        const part = shortest(disk - 1, end, nextEnd);
        parts.push(part);
        length += part.length;
        end = nextEnd;
      }
      return { disk, length, stops, parts };
    }

    return shortest(goal.length, REAL, REAL);
  }

  return {
    pathFrom: (position) => pathAlong(legFrom(position)),
  };
}

/** The move of the leg's own disk that follows part `index`; the last part has none. */
export function stepAfter({ disk, stops }: Leg, index: number): DiskMove | undefined {
  const to = stops[index + 1];
  return to === undefined ? undefined : { disk, from: at(stops, index), to };
}

/** Which part of each leg is under way after `count` moves, from the largest disk down. */
function descend(root: Leg, count: bigint): { leg: Leg; index: number; partDone: boolean }[] {
  const trail = [];
  for (let leg = root, rest = count; leg.disk > 0;) {
    let index = 0;
    while (rest > at(leg.parts, index).length) rest -= at(leg.parts, index++).length + 1n;
    const part = at(leg.parts, index);
    trail.push({ leg, index, partDone: rest === part.length });
    leg = part;
  }
  return trail;
}

/** The step that follows `count` moves: that of the smallest disk whose smaller disks are in place. */
function nextStep(root: Leg, count: bigint): DiskMove {
  const steps: DiskMove[] = [];
  for (const { leg, index, partDone } of descend(root, count)) {
    const step = stepAfter(leg, index);
    if (step) steps.push(step);
    if (partDone) break;
  }
  return at(steps, steps.length - 1);
}

export function pathAlong(root: Leg): LegPath {
  return {
    leg: root,
    length: root.length,
    moveAt: (number) => nextStep(root, number - 1n),
    positionAfter: (count) =>
      descend(root, count)
        .map(({ leg, index }) => at(leg.stops, index))
        .reverse(),
  };
}
