// Which of a program's pegs is the source, and which the target.

import { range, tower } from "../engine/position";
import { isTowerToTower, type Puzzle } from "../engine/puzzle";
import { pegLetter } from "../formats/notation";
import { hasOtherCounts } from "./assignment";
import { SAMPLE_DISKS } from "./chooseWay";
import type { Doubt } from "./doubt";
import type { Examination } from "./examination";
import type { PegParameter } from "./execution";
import { isSolution, movesIn, pegNamesOf, ranToEnd, type Reading } from "./trial";
import { endsOf, pegsFor, probe, withPegs, type Role, type Way } from "./way";

/** What every count of a program is held to. */
export interface Course {
  readonly way?: Way;
  /** The assignment's, unless the program may choose other pegs and has. */
  readonly puzzle: Puzzle;
  /** The program's name for each peg, or "" where it is not known. */
  readonly pegNames?: readonly string[];
  readonly doubts: readonly Doubt[];
}

type Ends = readonly [source: string, target: string];

const lettersOf = ({ pegs }: Puzzle): string[] => range(pegs).map(pegLetter);

/** The smallest count that gives a move shows them. */
async function endsShown(examination: Examination, way: Way | undefined): Promise<Ends | undefined> {
  for (let disks = 1; disks <= SAMPLE_DISKS; disks++) {
    const [source, ...others] = (await probe(examination, way, disks)).judged?.names ?? [];
    const target = others.at(-1);
    if (source && target) return [source, target];
  }
  return undefined;
}

/** Letters stay where they are on the board. Other names are laid on the assignment's pegs. */
function courseBetween(ends: Ends, names: readonly string[], puzzle: Puzzle): Omit<Course, "doubts"> {
  const letters = lettersOf(puzzle);
  if ([...ends, ...names].every((name) => letters.includes(name))) {
    const towerOn = (name: string): Puzzle["start"] => tower(puzzle.start.length, letters.indexOf(name));
    return { puzzle: { ...puzzle, start: towerOn(ends[0]), goal: towerOn(ends[1]) } };
  }
  return { puzzle, pegNames: range(puzzle.pegs).map((peg) => ends[endsOf(puzzle).indexOf(peg)] ?? "") };
}

/** The role that each parameter has played, if the output names the pegs by their values. */
function rolesPlayed(
  pegs: readonly PegParameter[],
  ends: Ends,
  names: readonly string[],
): Role[] | undefined {
  const words = pegs.map(({ value }) =>
    String(value)
      .toLowerCase()
      .split(/[\s_]+/),
  );
  const holderOf = (name: string): number => words.findIndex((one) => one.includes(name.toLowerCase()));
  const [source, target] = ends.map(holderOf);
  const held = new Set([...ends, ...names].filter((name) => holderOf(name) >= 0));
  if (source === -1 || target === -1 || held.size < Math.min(pegs.length, names.length)) return undefined;
  return pegs.map((_, index) => (index === source ? "source" : index === target ? "target" : "spare"));
}

/** A parameter's name may raise a doubt, but never settles one. */
function doubtsFromNames(pegs: readonly PegParameter[], roles: readonly Role[]): Doubt[] {
  if (pegs.every(({ role }, index) => !role || role === roles[index])) return [];
  const [source = "", target = ""] = (["source", "target"] as const).map(
    (role) => pegs[roles.indexOf(role)]?.parameter,
  );
  return [{ kind: "peg-names", source, target }];
}

/** A function that prints A, B and C whatever it is given is right for one call only. */
async function doubtsFromOtherPegs(examination: Examination, way: Way, sample: Reading): Promise<Doubt[]> {
  if (!isSolution(sample) || way.pegs.some(({ value }) => value === null)) return [];
  const pegs = way.pegs.map((peg, index) => ({ ...peg, value: way.pegs.at(index - 1)?.value ?? null }));
  const turned = await probe(examination, { ...way, pegs }, SAMPLE_DISKS);
  const follows = isSolution(turned) && turned.judged?.names[0] !== sample.judged?.names[0];
  // An error is no evidence: the program may have built its tower on the peg that it meant to pass.
  const isWrong = ranToEnd(turned) && movesIn(turned) > 0 && !follows;
  return isWrong ? [{ kind: "other-pegs", call: turned.givenCall ?? "" }] : [];
}

/** A tower that ends elsewhere for an even count shows that one disk's move did not tell the target. */
async function changesTarget(examination: Examination, way: Way, [, target]: Ends): Promise<boolean> {
  const even = await probe(examination, way, 2);
  return isSolution(even) && even.judged?.names.at(-1) !== target;
}

async function courseOfFunction(
  examination: Examination,
  way: Way,
  ends: Ends,
  sample: Reading,
): Promise<Course> {
  const { puzzle } = examination.assignment;
  const names = sample.judged?.names ?? [];
  const played = rolesPlayed(way.pegs, ends, names);
  const doubts = played ? doubtsFromNames(way.pegs, played) : [];
  // A function that is wrong either way is told its fault in the terms that it was written in.
  const isWrong =
    doubts.length > 0 &&
    movesIn(sample) > 0 &&
    (!isSolution(sample) || (await changesTarget(examination, way, ends)));
  const roles = isWrong ? way.pegs.map(({ role }) => role) : played;
  const isLettered = way.pegs.every(({ value }) => lettersOf(puzzle).includes(String(value)));
  // So that the call, its output and the board all tell of the same pegs.
  const asAssigned =
    roles && isLettered && !way.entry.isTied ? withPegs(way, pegsFor(roles, puzzle), pegLetter) : way;
  const isRearranged = asAssigned.pegs.some(({ value }, index) => value !== way.pegs[index]?.value);
  if (isRearranged || (isWrong && isLettered))
    return { way: asAssigned, puzzle, doubts: isWrong ? [] : doubts };
  const otherPegs = hasOtherCounts(puzzle) ? await doubtsFromOtherPegs(examination, way, sample) : [];
  return { ...courseBetween(ends, names, puzzle), way, doubts: [...doubts, ...otherPegs] };
}

export async function courseOf(examination: Examination, way: Way | undefined): Promise<Course> {
  const { puzzle, isTask } = examination.assignment;
  const takesPegs = way !== undefined && way.pegs.length > 0;
  const mayChoose = isTowerToTower(puzzle) && (takesPegs || !isTask);
  const ends = mayChoose ? await endsShown(examination, way) : undefined;
  if (!ends) return { way, puzzle, doubts: [] };
  const sample = await probe(examination, way, SAMPLE_DISKS);
  if (takesPegs) return courseOfFunction(examination, way, ends, sample);
  return { ...courseBetween(ends, sample.judged?.names ?? [], puzzle), way, doubts: [] };
}

/** The names that the first trial has shown hold for the rest, so the goal cannot change with the count. */
export function withNamesOf(first: Reading, course: Course): Course {
  const names = pegNamesOf(first);
  const areOwn = names?.some((name, peg) => name !== pegLetter(peg));
  return areOwn && !course.pegNames ? { ...course, pegNames: names } : course;
}
