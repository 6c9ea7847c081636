import { at, range } from "../engine/position";
import { MAX_PEGS } from "../engine/puzzle";
import { sharedSolvers, type SolverSource } from "../engine/sharedSolvers";
import { parsePuzzleComment, PUZZLE_SETTINGS } from "../formats/puzzle";
import { traceback, whyNoList } from "./choose/noList";
import { judge } from "./judge/judge";
import { orderLabels, shown, type Labels } from "./judge/labels";
import { settle } from "./judge/settle";
import { labelsIn, sourceOf, type MoveList } from "./list";
import { cleanText } from "./parse/clean";
import { readList } from "./read";
import { MAX_LIST_BYTES, TOO_LARGE, unreadable, type Report } from "./report";
import { parseSettings, type CheckSettings, type ReadingSettings } from "./settings";
import { ignoredLines, isBinary, lineCounter, sourceAt } from "./text";

export interface CheckOptions {
  /** The share of the text that has been read. It is last called with 1. */
  readonly onProgress?: (fraction: number) => void;
  /** From `sharedSolvers`, so that many lists build a table once. */
  readonly solverFor?: SolverSource;
  /** Adds `lines` to the report. */
  readonly withLines?: boolean;
}

type Task = CheckOptions & { typed: CheckSettings; settings: ReadingSettings; solverFor: SolverSource };

/** Dots may close a whole list, if no more than a word such as "Done" follows them. */
const CLOSING_DOTS = /\.{3}(?:\W*\n\w+)?\W*$/;

function judgeAs({ typed, settings, solverFor, withLines }: Task, list: MoveList, labels: Labels): Report {
  const pegs = labels.slice(0, Number(settings.given.pegs ?? MAX_PEGS));
  const label = labelsIn(list.distinct).find((candidate) => !pegs.includes(candidate));
  if (label !== undefined) {
    const index = list.order.indexOf(list.distinct.findIndex(({ from, to }) => [from, to].includes(label)));
    return unreadable({ kind: "unknown-peg", label: shown(label), source: sourceOf(list, index) });
  }
  const settled = settle(list, labels, settings);
  if (!settled.ok) return unreadable(settled.fault);
  const { puzzle, known, diskOrder } = settled.value;
  const judgement = judge(list, settled.value, solverFor);
  const cut = list.cut ?? traceback(list.text);
  // A list that breaks off just as a tower is whole may have been meant for a taller one.
  const endsWell = judgement.position[0] === puzzle.pegs - 1 && CLOSING_DOTS.test(list.text.slice(-40));
  if (cut && !known.disks && judgement.verdict === "optimal" && !endsWell) return unreadable(cut);
  const inferred = PUZZLE_SETTINGS.filter((name) => !typed[name]);
  return {
    ...judgement,
    ...(cut && { cut, diagnosis: undefined, idleDisk: undefined }),
    ...(withLines && { lines: list.offsets.map(lineCounter(list.text)) }),
    reading: {
      form: list.positions ? "positions" : "moves",
      labels: range(puzzle.pegs).map((peg) => shown(labels[peg] ?? "")),
      inferred,
      stated: inferred.filter((name) => known[name]),
      swapped: settings.swap,
      diskOrder,
      ...ignoredLines(list.text, list.positions?.lines ?? list.offsets),
    },
  };
}

function judgeList(task: Task, list: MoveList): Report {
  const { labels, rival } = orderLabels(list, task.settings);
  const report = judgeAs(task, list, labels);
  // Names that give no order do no harm unless the verdict hangs on it.
  const isOpen = rival && judgeAs(task, list, rival).verdict !== report.verdict;
  const kind = labels.includes("1") ? "peg-numbers" : "peg-order";
  return isOpen ? unreadable({ kind, labels: labelsIn(list.distinct).map(shown) }) : report;
}

/** Step 3: a doubtful line does no harm if the verdict, and the line that is blamed, are the same either way. */
function judgeBothWays(task: Task, list: MoveList): Report {
  const report = judgeList(task, list);
  if (!list.doubt || report.verdict === "unreadable") return report;
  const { offset, list: rival } = list.doubt;
  const blamed = (of: Report, { offsets }: MoveList): number =>
    of.verdict === "illegal" ? at(offsets, of.illegal.number - 1) : Infinity;
  const other = rival && judgeList(task, rival);
  const agree = other?.verdict === report.verdict && blamed(other, rival ?? list) === blamed(report, list);
  if (agree || blamed(report, list) < offset) return report;
  return unreadable({ kind: "doubtful-line", source: sourceAt(list.text, offset) });
}

/** Reads whatever a program or a model printed, and judges its moves. */
export function checkList(raw: string, typed: CheckSettings = {}, options: CheckOptions = {}): Report {
  if (raw.length > MAX_LIST_BYTES) return unreadable(TOO_LARGE);
  if (isBinary(raw)) return unreadable({ kind: "binary" });
  const text = cleanText(raw);
  const own = parseSettings(typed);
  if (!own.ok) return unreadable(own.fault);
  const comment = parsePuzzleComment(text);
  const settings = comment ? parseSettings({ ...typed, ...comment, ...own.value.given }) : own;
  if (!settings.ok) return unreadable(settings.fault);
  const list = readList(text, settings.value, options.onProgress);
  options.onProgress?.(1);
  if (!list.ok) return unreadable(list.fault);
  const cause = whyNoList(list.value, settings.value);
  const task = { solverFor: sharedSolvers(), ...options, typed: own.value.given, settings: settings.value };
  return cause ? unreadable(cause) : judgeBothWays(task, list.value);
}
