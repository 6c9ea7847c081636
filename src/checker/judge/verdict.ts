// The verdict on one reading of a text.

import { range } from "../../engine/position";
import { MAX_PEGS } from "../../engine/puzzle";
import type { SolverSource } from "../../engine/sharedSolvers";
import { PUZZLE_SETTINGS, type PuzzleSettings } from "../../formats/puzzle";
import { traceback, whyNoList } from "../choose/noList";
import { labelsIn, sourceOf, type MoveList } from "../list";
import type { Labels } from "../pegNames";
import { unreadable, type Cause, type Judgement, type Report } from "../report";
import type { ReadingSettings } from "../settings";
import { ignoredLines, lineCounter } from "../text";
import { assumedSmallest, misnamedMove } from "./diskNames";
import { judge } from "./judge";
import { orderLabels, shown } from "./labels";
import { settle } from "./settle";

export interface Task {
  /** What the caller gave of the puzzle. `settings` may add what an export's first line states. */
  readonly typed: PuzzleSettings;
  readonly settings: ReadingSettings;
  readonly solverFor: SolverSource;
  readonly withLines?: boolean;
}

/** A reading with its verdict. */
export interface Trial {
  readonly list: MoveList;
  readonly report: Report;
}

/** A list of noise trips at once. */
export const MAX_CHANCE_MOVES = 2;

/** Dots may close a whole list, if no more than a word such as "Done" follows them. */
const CLOSING_DOTS = /\.{3}(?:\W*\n\w+)?\W*$/;

function unknownPeg(list: MoveList, pegs: Labels): Cause | undefined {
  const label = labelsIn(list.distinct).find((candidate) => !pegs.includes(candidate));
  if (label === undefined) return undefined;
  const id = list.distinct.findIndex(({ from, to }) => from === label || to === label);
  return { kind: "unknown-peg", label: shown(label), source: sourceOf(list, list.order.indexOf(id)) };
}

/** A list that breaks off just as a tower is whole may have been meant for a taller one. */
function mayGoOn({ text }: MoveList, { verdict, position, puzzle }: Judgement): boolean {
  const endsWell = position[0] === puzzle.pegs - 1 && CLOSING_DOTS.test(text.slice(-40));
  return verdict === "optimal" && !endsWell;
}

function judgeAs({ typed, settings, solverFor, withLines }: Task, list: MoveList, labels: Labels): Report {
  const stranger = unknownPeg(list, labels.slice(0, Number(settings.given.pegs ?? MAX_PEGS)));
  if (stranger) return unreadable(stranger);
  const settled = settle(list, labels, settings);
  if (!settled.ok) return unreadable(settled.fault);
  const { puzzle, known, diskOrder } = settled.value;
  const judgement = judge(list, settled.value, solverFor);
  const misnamed = settings.fields ? undefined : misnamedMove(list, judgement);
  if (misnamed !== undefined) return unreadable({ kind: "disk-name", source: sourceOf(list, misnamed) });
  const cut = list.cut ?? traceback(list.text);
  if (cut && !known.disks && mayGoOn(list, judgement)) return unreadable(cut);
  const smallest = settings.fields ? undefined : assumedSmallest(list, judgement);
  const inferred = PUZZLE_SETTINGS.filter((name) => !typed[name]);
  return {
    ...judgement,
    ...(cut && { cut, diagnosis: undefined, solves: undefined, idleDisk: undefined }),
    ...(withLines && { lines: list.offsets.map(lineCounter(list.text)) }),
    reading: {
      form: list.positions ? "positions" : "moves",
      labels: range(puzzle.pegs).map((peg) => shown(labels[peg] ?? "")),
      inferred,
      stated: inferred.filter((name) => known[name]),
      swapped: settings.swap,
      diskOrder,
      ...(smallest !== undefined && { assumedSmallest: sourceOf(list, smallest) }),
      ...ignoredLines(list.text, list.positions?.lines ?? list.offsets),
    },
  };
}

function judgeList(task: Task, list: MoveList): Report {
  const cause = whyNoList(list, task.settings);
  if (cause) return unreadable(cause);
  const { labels, rival } = orderLabels(list, task.settings);
  const report = judgeAs(task, list, labels);
  // Names that give no order do no harm unless the verdict hangs on it.
  const isOpen = rival && judgeAs(task, list, rival).verdict !== report.verdict;
  const kind = labels.includes("1") ? "peg-numbers" : "peg-order";
  return isOpen ? unreadable({ kind, labels: labelsIn(list.distinct).map(shown) }) : report;
}

export const tryList = (task: Task, list: MoveList): Trial => ({ list, report: judgeList(task, list) });

/** Whether it carries a whole tower the shortest way, if only to another peg. Chance almost never does. */
export function isSolution(report: Report): boolean {
  if (report.verdict === "wrong-goal") return BigInt(report.moves) === report.optimum;
  return report.verdict === "optimal";
}
