import { at, range, type Disk, type DiskMove, type Peg, type Position } from "./position";
import { listedPath, type Solver } from "./solver";

/** Disks `smallest` to `largest` are to go from one peg to another, and may use `spares`. */
interface Task {
  readonly smallest: Disk;
  readonly largest: Disk;
  readonly from: Peg;
  readonly to: Peg;
  readonly spares: readonly Peg[];
}

/** Park the small disks, move the rest with one peg fewer, and bring the small ones back. */
export type Split = readonly [park: Task, rest: Task, back: Task];

const sizeOf = ({ smallest, largest }: Task): number => largest - smallest + 1;
const costs = new Map<number, number>();

function splitCost(disks: number, spares: number, parked: number): number {
  return 2 * cost(parked, spares) + cost(disks - parked, spares - 1);
}

function cost(disks: number, spares: number): number {
  if (disks <= 1) return disks;
  if (spares === 0) return Infinity;
  const key = disks * 8 + spares;
  const least =
    costs.get(key) ?? Math.min(...range(disks - 1).map((index) => splitCost(disks, spares, index + 1)));
  costs.set(key, least);
  return least;
}

export function taskCost(task: Task): number {
  return cost(sizeOf(task), task.spares.length);
}

/** Every best way to split a task of two disks or more: fewest parked disks first, then pegs from the left. */
function* splits(task: Task): Generator<Split> {
  const { smallest, from, to, spares } = task;
  for (let parked = 1; parked < sizeOf(task); parked++) {
    if (splitCost(sizeOf(task), spares.length, parked) !== taskCost(task)) continue;
    const largest = smallest + parked - 1;
    for (const peg of spares) {
      const others = spares.filter((spare) => spare !== peg);
      yield [
        { smallest, largest, from, to: peg, spares: [...others, to].sort() },
        { ...task, smallest: largest + 1, spares: others },
        { smallest, largest, from: peg, to, spares: [...others, from].sort() },
      ];
    }
  }
}

/** The split that the solver plays. One disk has none. */
export function firstSplit(task: Task): Split | undefined {
  const [split] = splits(task);
  return split;
}

export function towerTask(disks: number, pegs: number, from: Peg, to: Peg): Task {
  const spares = range(pegs).filter((peg) => peg !== from && peg !== to);
  return { smallest: 1, largest: disks, from, to, spares };
}

function movesOf(task: Task): DiskMove[] {
  return firstSplit(task)?.flatMap(movesOf) ?? [{ disk: task.smallest, from: task.from, to: task.to }];
}

/** The whole tasks that are left of `whole`, if `position` lies on one of its best runs. */
function tasksLeft(whole: Task, position: Position): Task[] | undefined {
  const deadEnds = new Set<string>();
  const standsOn = (peg: Peg, { smallest, largest }: Task): boolean =>
    position.slice(smallest - 1, largest).every((other) => other === peg);

  function left(task: Task): Task[] | undefined {
    if (standsOn(task.to, task)) return [];
    if (standsOn(task.from, task)) return [task];
    const key = Object.values(task).join();
    if (deadEnds.has(key)) return undefined;
    for (const [park, rest, back] of splits(task)) {
      const found =
        (standsOn(rest.from, rest) && left(park)?.concat(rest, back)) ||
        (standsOn(park.to, park) && left(rest)?.concat(back)) ||
        (standsOn(rest.to, rest) && left(back));
      if (found) return found;
    }
    deadEnds.add(key);
    return undefined;
  }

  return left(whole);
}

/** Classic rules, toward a tower on `goal`. It knows the positions on a best run from another tower. */
export function frameStewartSolver(pegs: number, goal: Peg): Solver {
  return {
    pathFrom(position) {
      const base = at(position, position.length - 1);
      // Once the largest disk has arrived, the run may have come from any peg.
      const sources = base === goal ? range(pegs).filter((peg) => peg !== goal) : [base];
      for (const from of sources) {
        const tasks = tasksLeft(towerTask(position.length, pegs, from, goal), position);
        if (!tasks) continue;
        const length = tasks.reduce((sum, task) => sum + taskCost(task), 0);
        return listedPath(position, length, () => tasks.flatMap(movesOf));
      }
      return undefined;
    },
  };
}
