import { knownPath } from "../engine/solver";
import { at, range, towerPeg } from "../engine/position";
import { MAX_PEGS, nothingToSolve } from "../engine/puzzle";
import { solverFor } from "../engine/solverFor";
import { parsePuzzle, PUZZLE_SETTINGS } from "../formats/puzzle";
import { unpackMove } from "../game/timeline";
import { MAX_LIST_BYTES } from "./decode";
import { firstWaste, nearestTower, replay, withSource, type SolverSource } from "./judge";
import { heldLabel, labelsIn, orderLabels, type Labels } from "./labels";
import type { MoveList } from "./list";
import { readList } from "./read";
import { unreadable, type ListedMove, type Report } from "./report";
import { resolve, withoutGaps } from "./resolve";
import { fewestPegs, parseSettings, type CheckSettings, type ReadingSettings } from "./settings";
import { readStatements, type Statements } from "./statements";
import { choosePassage, cleanText, ignoredLines, sourceAt } from "./text";
import { isLetter } from "./tokens";

export interface CheckOptions {
  /** The share of the text that has been read. It is last called with 1. */
  readonly onProgress?: (fraction: number) => void;
  /** May be asked for one puzzle more than once, and for each tower when no goal is stated. */
  readonly solverFor?: SolverSource;
}

interface Evidence {
  readonly text: string;
  readonly list: MoveList;
  readonly statements: Statements;
  readonly settings: CheckSettings;
  readonly reading: ReadingSettings;
}

const FIRST_MOVES = 3;
const MAX_ONE_MOVE_TEXT = 200;
const EMPTY_LIST = /^(?:0|(?:moves ?= ?)?\[\s*\])$/;

function shownLabel(label: string): string {
  return isLetter(label) ? label.toUpperCase() : label;
}

function judge(
  { text, list, statements, settings, reading }: Evidence,
  labels: Labels,
  solvers: SolverSource,
): Report {
  const sourceOf = (index: number): ListedMove["source"] =>
    sourceAt(text, at(list.offsets, index), list.offsets[index + 1]);
  const found = labelsIn(list);
  const strayLabel = (pegs: number): Report | undefined => {
    const label = found.find((candidate) => !labels.slice(0, pegs).includes(candidate));
    if (label === undefined) return undefined;
    const index = list.moves.findIndex(({ from, to }) => from === label || to === label);
    return unreadable({ kind: "unknown-peg", label: shownLabel(label), source: sourceOf(index) });
  };
  const stray = strayLabel(MAX_PEGS);
  if (stray) return stray;
  const resolved = resolve(list, labels, statements, settings, reading);
  if (!resolved.ok) return unreadable(resolved.fault);

  const { moves, hasGoal, stated, diskOrder } = resolved.value;
  const beyond = strayLabel(resolved.value.puzzle.pegs);
  if (beyond) return beyond;
  const { packed, position, violation } = replay(resolved.value.puzzle, moves);
  const goal = hasGoal ? resolved.value.puzzle.goal : nearestTower(resolved.value.puzzle, position, solvers);
  const puzzle = { ...resolved.value.puzzle, goal };
  const solver = solvers(puzzle);
  const [optimum, remaining] = [knownPath(solver, puzzle.start).length, knownPath(solver, position).length];
  const listed = (index: number): ListedMove => ({
    ...(index < packed.length ? unpackMove(packed, index) : withSource(at(moves, index), position)),
    number: index + 1,
    disk: at(moves, index).disk,
    source: sourceOf(index),
  });
  const waste =
    BigInt(packed.length) + remaining > optimum ? firstWaste(puzzle.start, packed, solver) : undefined;
  const judged = {
    puzzle,
    moves: moves.length,
    packed,
    position,
    optimum,
    remaining,
    wasted: waste && { ...listed(waste.index), better: waste.better },
    reading: {
      form: list.form,
      labels: range(puzzle.pegs).map((peg) => shownLabel(labels[peg] ?? "")),
      inferred: PUZZLE_SETTINGS.filter((name) => settings[name] === undefined),
      stated,
      swapped: reading.swap,
      diskOrder,
      firstMoves: range(Math.min(FIRST_MOVES, moves.length)).map(listed),
      ...ignoredLines(text, list.used),
    },
  };

  if (violation) {
    return {
      ...judged,
      verdict: "illegal",
      illegal: { ...listed(packed.length), violation, before: position },
    };
  }
  if (remaining === 0n) return { ...judged, verdict: waste ? "not-shortest" : "optimal" };
  const reached = towerPeg(position);
  const missedGoal = hasGoal && moves.length > 0 && reached !== undefined && towerPeg(goal) !== undefined;
  return missedGoal ? { ...judged, verdict: "wrong-goal", reached } : { ...judged, verdict: "unfinished" };
}

/** Any text may name two pegs or show a position, so that is a list only if the text holds little else. */
function isList({ text, list, statements, settings }: Evidence): boolean {
  if (list.moves.length > 1) return true;
  if (list.moves.length === 1) {
    const disks =
      settings.disks ?? statements.settings.disks ?? statements.disks ?? statements.mention?.disks;
    return text.trim().length < MAX_ONE_MOVE_TEXT || !!list.first || Number(disks) === 1 || !!settings.lines;
  }
  const comments = statements.settings.disks ? 1 : 0;
  if (list.first ?? comments) return ignoredLines(text, list.used).ignoredCount <= comments;
  const puzzle = parsePuzzle(settings);
  if (!/\S/.test(text)) return puzzle.ok && nothingToSolve(puzzle.value);
  return EMPTY_LIST.test(text.trim()) && (settings.disks ?? settings.from) !== undefined;
}

/** Reads whatever a program or a model printed, and judges its moves. */
export function checkList(raw: string, settings: CheckSettings = {}, options: CheckOptions = {}): Report {
  if (raw.length > MAX_LIST_BYTES) return unreadable({ kind: "too-large" });
  const parsed = parseSettings(settings);
  if (!parsed.ok) return unreadable(parsed.fault);
  const reading = { ...parsed.value, labels: parsed.value.labels?.map(heldLabel) };
  const text = cleanText(raw);
  const passage = { ...choosePassage(text, reading.lines), onProgress: options.onProgress };
  const read = readList(passage, reading, settings.from);
  options.onProgress?.(1);
  if (!read.ok) return unreadable(read.fault);

  const list = read.value;
  const statements = readStatements(passage, list);
  const evidence = { text, list, statements, settings, reading };
  if (!isList(evidence)) return unreadable({ kind: /\S/.test(text) ? "no-moves" : "empty" });

  const solvers = options.solverFor ?? solverFor;
  if (reading.labels && list.form === "moves") return judge(evidence, reading.labels, solvers);
  const given = parsePuzzle({
    pegs: String(fewestPegs(settings)),
    ...statements.settings,
    ...withoutGaps(settings),
  });
  const layout = given.ok ? given.value : undefined;
  const { labels, rival } = orderLabels(
    list,
    layout?.pegs,
    layout && settings.from ? towerPeg(layout.start) : undefined,
  );
  const report = judge(evidence, labels, solvers);
  // Names that give no order do no harm unless the verdict hangs on it.
  const isOpen = rival && judge(evidence, rival, solvers).verdict !== report.verdict;
  return isOpen ? unreadable({ kind: "peg-order", labels: labelsIn(list).map(shownLabel) }) : report;
}
