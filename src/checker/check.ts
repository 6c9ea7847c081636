import { at, range, towerPeg } from "../engine/position";
import { MAX_PEGS, nothingToSolve } from "../engine/puzzle";
import { sharedSolvers, type SolverSource } from "../engine/sharedSolvers";
import { parsePuzzle, PUZZLE_SETTINGS } from "../formats/puzzle";
import { judge } from "./judge";
import { orderLabels, shown, type Labels } from "./labels";
import { cleanText } from "./read/clean";
import { labelsIn, type MoveList } from "./read/list";
import { readList } from "./read/read";
import { ignoredLines, lineCounter, sourceAt } from "./read/text";
import {
  MAX_LIST_BYTES,
  TOO_LARGE,
  unreadable,
  type Cause,
  type Cut,
  type Report,
  type Source,
} from "./report";
import { parseSettings, type CheckSettings, type ReadingSettings } from "./settings";
import { settle } from "./settle";
import { puzzleComment, statedSettings } from "./statements";

export interface CheckOptions {
  /** The share of the text that has been read. It is last called with 1. */
  readonly onProgress?: (fraction: number) => void;
  /** From `sharedSolvers`, so that many lists build a table once. */
  readonly solverFor?: SolverSource;
  /** Adds `lines` to the report. */
  readonly withLines?: boolean;
}

interface Task extends CheckOptions {
  readonly text: string;
  readonly settings: ReadingSettings;
  readonly solverFor: SolverSource;
}

const NO_MOVES: MoveList = { distinct: [], order: new Uint16Array(), offsets: new Uint32Array(), preface: 0 };
const MAX_ONE_MOVE_TEXT = 200;
const EMPTY_LIST = /^\s*(?:0|(?:moves ?= ?)?\[\s*\])\s*$/;
const TRACEBACK = /^(?:[\w.]*(?:Error|Exception)(?::|$)|Exception in thread |KeyboardInterrupt$)/m;
const SOURCE_CODE =
  /^[ \t]*(?:def \w+\(|#include|(?:public|static|void|int|function|func|fn) [\w ]{1,60}\()/m;

function traceback(text: string): Cut | undefined {
  const index = /Traceback \(|Exception in|Error: /.test(text) ? text.search(TRACEBACK) : -1;
  return index < 0 ? undefined : { kind: "traceback", source: sourceAt(text, index) };
}

/** Any text may name two pegs or show a position, so that is a list only if the text holds little else. */
function whyNoList({ text, settings: { given, lines } }: Task, list: MoveList): Cause | undefined {
  const { order, offsets, positions, cut } = list;
  if (order.length < 3 && !lines && SOURCE_CODE.test(text)) return traceback(text) ?? { kind: "source-code" };
  if (order.length > 1) return undefined;
  const puzzle = parsePuzzle(given);
  if (!/\S/.test(text)) return puzzle.ok && nothingToSolve(puzzle.value) ? undefined : { kind: "empty" };
  const comments = puzzleComment(text).disks ? 1 : 0;
  const isOneDisk = (given.disks ?? statedSettings(text, list, [], 1).disks) === "1";
  const isList =
    order.length === 1
      ? text.trim().length < MAX_ONE_MOVE_TEXT || (positions ?? cut ?? lines ?? isOneDisk)
      : (positions ?? comments)
        ? ignoredLines(text, positions?.lines ?? offsets).ignoredCount <= comments
        : EMPTY_LIST.test(text) && given.disks;
  return isList ? undefined : (traceback(text) ?? { kind: "no-moves" });
}

function judgeAs({ text, settings, solverFor, withLines }: Task, list: MoveList, labels: Labels): Report {
  const sourceOf = (index: number): Source =>
    sourceAt(text, at(list.offsets, index), list.offsets[index + 1]);
  const pegs = labels.slice(0, Number(settings.given.pegs ?? puzzleComment(text).pegs ?? MAX_PEGS));
  const label = labelsIn(list.distinct).find((candidate) => !pegs.includes(candidate));
  if (label !== undefined) {
    const id = list.distinct.findIndex(({ from, to }) => from === label || to === label);
    return unreadable({ kind: "unknown-peg", label: shown(label), source: sourceOf(list.order.indexOf(id)) });
  }
  const settled = settle(text, list, labels, settings);
  if (!settled.ok) return unreadable(settled.fault);
  const { puzzle, stated, diskOrder, hasDisks } = settled.value;
  const judgement = judge(settled.value, sourceOf, solverFor);
  const cut = list.cut ?? traceback(text);
  // A list that breaks off just as a tower is whole may have been meant for a taller one.
  if (cut && !hasDisks && judgement.verdict === "optimal") return unreadable(cut);
  return {
    ...judgement,
    ...(cut && { cut, diagnosis: undefined, idleDisk: undefined }),
    ...(withLines && { lines: list.offsets.map(lineCounter(text)) }),
    reading: {
      form: list.positions ? "positions" : "moves",
      labels: range(puzzle.pegs).map((peg) => shown(labels[peg] ?? "")),
      inferred: PUZZLE_SETTINGS.filter((name) => !settings.typed.includes(name)),
      stated,
      swapped: settings.swap,
      diskOrder,
      ...ignoredLines(text, list.positions?.lines ?? list.offsets),
    },
  };
}

function judgeList(task: Task, list: MoveList): Report {
  const { labels: typed, given, fewestPegs } = task.settings;
  if (typed && !list.positions) return judgeAs(task, list, typed);
  const layout = parsePuzzle({ pegs: String(fewestPegs), ...puzzleComment(task.text), ...given });
  const { pegs, start = [] } = layout.ok ? layout.value : {};
  const { labels, rival } = orderLabels(list, pegs, given.from ? towerPeg(start) : undefined);
  const report = judgeAs(task, list, labels);
  // Names that give no order do no harm unless the verdict hangs on it.
  const isOpen = rival && judgeAs(task, list, rival).verdict !== report.verdict;
  return isOpen ? unreadable({ kind: "peg-order", labels: labelsIn(list.distinct).map(shown) }) : report;
}

/** Step 3: a doubtful line does no harm if the verdict, and the line that is blamed, are the same either way. */
function judgeBothWays(task: Task, list: MoveList): Report {
  const report = judgeList(task, list);
  if (!list.doubt || report.verdict === "unreadable") return report;
  const blamed = (of: Report, { offsets }: MoveList): number =>
    of.verdict === "illegal" ? at(offsets, of.illegal.number - 1) : Infinity;
  const { offset, list: whole } = list.doubt;
  const other = whole && judgeList(task, whole);
  const agree = other
    ? other.verdict === report.verdict && blamed(other, whole) === blamed(report, list)
    : blamed(report, list) < offset;
  return agree ? report : unreadable({ kind: "doubtful-line", source: sourceAt(task.text, offset) });
}

/** Reads whatever a program or a model printed, and judges its moves. */
export function checkList(raw: string, typed: CheckSettings = {}, options: CheckOptions = {}): Report {
  if (raw.length > MAX_LIST_BYTES) return unreadable(TOO_LARGE);
  const settings = parseSettings(typed);
  if (!settings.ok) return unreadable(settings.fault);
  const text = cleanText(raw);
  const found = readList(text, settings.value, options.onProgress);
  options.onProgress?.(1);
  if (!found.ok) return unreadable(found.fault);

  const task = { solverFor: sharedSolvers(), ...options, text, settings: settings.value };
  const list = found.value ?? NO_MOVES;
  const cause = whyNoList(task, list);
  return cause ? unreadable(cause) : judgeBothWays(task, list);
}
