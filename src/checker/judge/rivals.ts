// Step 4: a misreading looks like an illegal move, so before a list is failed, its guesses are tried otherwise.

import { range } from "../../engine/position";
import { MIN_PEGS } from "../../engine/puzzle";
import { isTowerLength, nth, sourceOf, type Findings, type MoveList, type Rival } from "../list";
import { unreadable, type DecidingSetting, type ReadableReport, type Report } from "../report";
import type { ReadingSettings } from "../settings";
import { sourceAt } from "../text";
import { solutionBeside } from "./beside";
import { statedCounts } from "./counts";
import { blamed } from "./doubts";
import { byDrawing } from "./pictures";
import { doubtfulLine } from "./twoReadings";
import { isSolution, MAX_CHANCE_MOVES, tryList, type Task, type Trial } from "./verdict";

type Change = [setting: DecidingSetting, settings: ReadingSettings];

const SAMPLE_MOVES = 64;

/** The heights of tower that the list may solve, though the text seemed to state another. */
function otherHeights(list: MoveList, { puzzle, position, reading }: ReadableReport): number[] {
  if (!reading.stated.includes("disks") || list.positions || !isTowerLength(list.order.length)) return [];
  const height = Math.log2(list.order.length + 1);
  const stated = puzzle.start.length;
  if (stated <= height) return stated === height ? [] : [height];
  // Too few moves are no misreading if they stop halfway, on the spare peg, or the count is given as such.
  const stopsHalfway = stated === height + 1 && position[0] !== puzzle.goal[0];
  return stopsHalfway || statedCounts(list, height).disks?.isLabelled ? [] : [height];
}

function otherSettings(list: MoveList, report: ReadableReport, settings: ReadingSettings): Change[] {
  const { given, order } = settings;
  const changes = (given.disks ? [] : otherHeights(list, report)).map((height): Change => [
    "disks",
    { ...settings, given: { ...given, disks: String(height) } },
  ]);
  if (!given.pegs && report.puzzle.pegs > MIN_PEGS && statedCounts(list, 1).pegs?.isLabelled === false)
    changes.push(["pegs", { ...settings, given: { ...given, pegs: String(MIN_PEGS) } }]);
  if (!order && report.verdict === "illegal" && report.illegal.number === 1 && !list.positions) {
    const other = report.reading.diskOrder === "largest" ? "smallest" : "largest";
    changes.push(["order", { ...settings, order: other }]);
  }
  return changes;
}

function bySettings(task: Task, { list, report }: Trial): Report | undefined {
  if (report.verdict === "unreadable" || list.order.length === 0) return undefined;
  const solves = ([, settings]: Change): boolean => isSolution(tryList({ ...task, settings }, list).report);
  const [setting] = otherSettings(list, report, task.settings).find(solves) ?? [];
  if (!setting) return undefined;
  const count = setting === "disks" || setting === "pegs" ? statedCounts(list, 1)[setting] : undefined;
  const source = count ? sourceAt(list.text, count.offset) : sourceOf(list, 0);
  return unreadable({ kind: "rival-reading", setting, source });
}

const disksOf = (report: Report): number =>
  report.verdict === "unreadable"
    ? 0
    : Math.max(report.puzzle.start.length, report.solves?.start.length ?? 0);
const legalMovesOf = (report: Report): number => (report.verdict === "unreadable" ? 0 : report.packed.length);

/** The parts of a long list carry smaller towers, and so do its headings. Those are no rivals. */
function isSmaller(rival: Report, first: Report, differsIn: Rival["differsIn"]): boolean {
  if (differsIn === "part") return disksOf(rival) < disksOf(first);
  return differsIn === "fields" && legalMovesOf(rival) <= legalMovesOf(first);
}

/** Whether the list trips for want of a line that was left out, and with it plays on past that place. */
function playsOn(first: Trial, other: Trial): boolean {
  return other.report.verdict !== "unreadable" && blamed(other) > blamed(first);
}

function byLines(task: Task, { rivals }: Findings, trial: Trial): Report | undefined {
  const first = trial.report;
  for (const { list, differsIn, offset, isPlainer } of rivals()) {
    const other = tryList(task, list);
    if (differsIn === "title" && playsOn(trial, other)) return doubtfulLine(offset, trial, other);
    if (!isSolution(other.report) || isSmaller(other.report, first, differsIn)) continue;
    if (isPlainer && legalMovesOf(first) <= MAX_CHANCE_MOVES) return other.report;
    if (first.verdict === "unreadable") return first;
    if (differsIn !== "fields") return doubtfulLine(offset, trial, other);
    return unreadable({ kind: "rival-reading", setting: differsIn, source: sourceAt(list.text, offset) });
  }
  return undefined;
}

/** Every other move is the smallest disk's, which leaves from where it arrived. A slip spoils few such links. */
function linksOf(list: MoveList, leaves: "from" | "to", arrives: "from" | "to"): number {
  const places = range(Math.min(list.order.length, SAMPLE_MOVES));
  return places.filter((index) => nth(list, index)?.[arrives] === nth(list, index + 2)?.[leaves]).length;
}

/** Whether it trips too soon to show its direction, and the rest is too short to tell, or links up better the other way. */
function mayPointBack(list: MoveList, report: Report): boolean {
  if (list.unpointed === "bare" || legalMovesOf(report) > MAX_CHANCE_MOVES) return false;
  return (
    list.order.length <= MAX_CHANCE_MOVES + 1 || linksOf(list, "from", "to") < linksOf(list, "to", "from")
  );
}

/**
 * A sign or a word that is not understood may point either way, so it must not be what trips the list. Bare values
 * have the custom on their side, and the other way must do better than chance.
 */
function byDirection(task: Task, { list, report }: Trial): Report | undefined {
  const { settings } = task;
  if (!list.unpointed || settings.swap || report.verdict !== "illegal") return undefined;
  const turned = tryList({ ...task, settings: { ...settings, swap: true } }, list);
  const toBeat = Math.max(legalMovesOf(report), list.unpointed === "bare" ? MAX_CHANCE_MOVES : 0);
  // Chance no more prints a known slip, or another tower's solution, than it does the task's.
  const isBorneOut = !!(report.diagnosis ?? report.solves) && !isSolution(turned.report);
  const blamesOther = legalMovesOf(turned.report) !== legalMovesOf(report);
  const isOpen = legalMovesOf(turned.report) > toBeat || (blamesOther && mayPointBack(list, report));
  if (isBorneOut || !isOpen) return undefined;
  return unreadable({ kind: "rival-reading", setting: "fields", source: sourceOf(list, 0) });
}

/** The trial's own report, unless it fails a list that fares better when read another way. */
export function unlessRival(task: Task, findings: Findings, trial: Trial): Report {
  const { report } = trial;
  const { surroundings } = findings;
  const beside =
    surroundings && report.verdict !== "optimal" ? solutionBeside(task, surroundings, trial) : undefined;
  if (beside) return beside;
  // Even one move that is read from a picture solves a tower of one disk.
  if (isSolution(report)) return byDrawing(trial) ?? report;
  return (
    byLines(task, findings, trial) ??
    byDrawing(trial) ??
    bySettings(task, trial) ??
    byDirection(task, trial) ??
    report
  );
}
