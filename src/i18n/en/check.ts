import type { Cause, DecidingSetting, Diagnosis, Gist, RowFault, Source } from "../../checker/report";
import { describe, type Sentences } from "../describe";
import { excerpt } from "../format";
import { settingFaults } from "./settingFaults";
import { format, instruction, moves, illegal } from "./shared";

const line = (source: Source): string => `Line ${source.line}, “${excerpt(source.text)}”,`;
const crashed = ({ text }: Source): string => `The program stopped with an error: “${excerpt(text)}”.`;

const OPEN_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "There is no permission to read the file.",
};

const EXPECTED = {
  labels: "Give 3 to 6 different peg names from left to right, such as L,M,R.",
  fields: "Name each value of a move in order with step, disk, from, to or other, such as disk,from,to.",
  lines: "Give a range, such as 12-40 or 12-.",
};

const DECIDES: Record<DecidingSetting, string> = {
  fields: "Set “fields” to the order of its values, such as from,to or disk,to,from.",
  order: "Set “order” to the disk with the lowest number: smallest or largest.",
  disks: "Set “disks” to the count that is meant.",
  pegs: "Set “pegs” to the count that is meant.",
};

const ROW_FAULTS: Record<RowFault, (line: number) => string> = {
  "not-json": (line) => `Line ${line} is not a valid JSON object. It may be cut short, or hold NaN.`,
  "no-text": (line) => `The row on line ${line} has no string “text”.`,
  "too-deep": (line) => `The row on line ${line} is nested too deeply to be read.`,
};

const GISTS: Record<Gist["verdict"], string> = {
  optimal: "a shortest solution",
  "not-shortest": "a solution, but not the shortest",
  unfinished: "unfinished",
  "wrong-goal": "a tower on the wrong peg",
  illegal: "illegal",
};

const gist = ({ firstLine, lastLine, moves: count, verdict }: Gist): string =>
  `${moves(count)} on lines ${firstLine}-${lastLine} (${GISTS[verdict]})`;

const causes: Sentences<Cause> = {
  "too-large": ({ limit }) => `The list is over the limit of ${limit} MB.`,
  binary: () => "This is a binary file, not text. Save what the program prints as a text file.",
  "cannot-open": ({ code }) => OPEN_FAULTS[code] ?? `The file could not be read (${code}).`,
  empty: () => "The list is empty.",
  "no-moves": () =>
    "No moves were found. A move names two pegs, as in “A -> C” or “Move disk 1 from A to C”. If one or two moves name their pegs in other words, set “labels”.",
  "no-answer": () => "The text ends inside the model's thinking, so it gives no answer.",
  "one-position": ({ source }) =>
    `${line(source)} shows a position, but there are no moves. Print each move, or the position after each move.`,
  "same-line": ({ source }) =>
    `Every line is the same: “${excerpt(source.text)}”. Print the pegs of each move, which change from one to the next.`,
  "source-code": () => "This is a program, not its output. Run it, and check what it prints.",
  traceback: ({ source }) => crashed(source),
  rows: () => "Each line seems to hold a list of its own. Add --jsonl to judge them one by one.",
  "not-unicode": () => "The file is not UTF-8, so its text would be garbled. Save the JSON Lines as UTF-8.",
  "bad-row": ({ line, fault }) => ROW_FAULTS[fault](line),
  "too-many-lines": ({ limit }) => `The list is over the limit of ${format.number(limit)} moves or lines.`,
  "too-much-text": ({ limit }) =>
    `The text that does not repeat is over the limit of about ${format.number(limit)} characters. Choose the list with the “lines” setting.`,
  "long-line": ({ source, limit }) =>
    `${line(source)} goes on for over ${format.number(limit)} characters without dividing into moves.`,
  "doubtful-line": ({ source, readings }) =>
    [
      `${line(source)} may or may not be a move of the list, and the verdict depends on it.`,
      ...(readings ? [`The list is either ${gist(readings[0])}, or ${gist(readings[1])}.`] : []),
      "Mend it, or choose the list with the “lines” setting.",
    ].join(" "),
  "disk-name": ({ source }) =>
    `${line(source)} names its disk in words that do not fit the disk on top of that peg. Number the disks, or set “fields” to from,to to judge the pegs alone.`,
  drawing: ({ source }) =>
    `${line(source)} seems to be part of a drawing of the towers, not a move. Print each move, or each peg's disks in a row, as in “A: 3 2”.`,
  "rival-reading": ({ source, setting }) =>
    `${line(source)} can be read in two ways, and the verdict depends on which. ${DECIDES[setting]}`,
  "cut-off": ({ source }) =>
    `${line(source)} breaks the list off just as a tower is whole. Set “disks” to tell whether more should follow.`,
  direction: ({ source }) =>
    `${line(source)} seems to give a direction, not a peg. Print the two pegs of each move.`,
  jump: ({ source }) => `${line(source)} is not one move away from the position before it.`,
  "disk-or-peg": ({ source }) =>
    `${line(source)} has a number that may be a peg or a disk. Set “fields” to the order of its values, such as from,to or disk,to.`,
  "unknown-peg": ({ source, label }) =>
    `${line(source)} names “${excerpt(label)}”, which is not one of the pegs. If it is, set “pegs” or “labels”.`,
  "peg-numbers": () =>
    "The verdict depends on whether the pegs are numbered from 0 or from 1. Set “labels” to 0,1,2 or 1,2,3.",
  "peg-order": ({ labels }) =>
    `The verdict depends on the order of the pegs ${excerpt(labels.join(", "))}. Set “labels” to their names from left to right: usually the start, the spare, then the goal.`,
  "bad-reading": ({ name, value }) => `“${excerpt(value)}” won't do for ${name}. ${EXPECTED[name]}`,
  "bad-setting": ({ fault }) => describe(settingFaults, fault),
};

export const check = {
  causes,
  instruction,

  optimal: (count: number, goal: string) =>
    `Optimal: it reaches ${goal} in ${moves(count)}, the fewest possible.`,
  notShortest: (count: number, goal: string, optimum: bigint) =>
    `Solved, but not in the fewest moves: it reaches ${goal} in ${moves(count)}, and the optimum is ${format.number(optimum)}.`,
  unfinished: (count: number, goal: string, remaining: bigint) =>
    `Unfinished: after ${moves(count)}, it is still ${moves(remaining)} from ${goal}.`,
  bestKnown: (count: number, goal: string) =>
    `Best known: it reaches ${goal} in ${moves(count)}. No shorter way is known, but that is not proved.`,
  overBestKnown: (count: number, goal: string, best: bigint) =>
    `Solved, but not in the fewest moves: it reaches ${goal} in ${moves(count)}, and the best known is ${format.number(best)}.`,
  stopsShort: (count: number, goal: string) =>
    `Unfinished: after ${moves(count)}, it has not reached ${goal}.`,
  wrongGoal: (reached: string, goal: string) => `Wrong goal: the tower ends on ${reached}, not on ${goal}.`,
  illegal,
  assuming: (verdict: string, disks: number) =>
    verdict.replace(/\.(?= |$)/, ` (assuming ${format.plural(disks, "disk", "disks")}).`),
  assumingSmallest: (verdict: string, { text }: Source) =>
    `${verdict} This assumes that “${excerpt(text)}” names the smallest disk.`,
  solvesOther: (solved: string, task: string, verdict: string) =>
    `It is a shortest solution for ${solved}, but the task is ${task}. ${verdict}`,
  readAs: (refusal: string, encoding: string) =>
    `${refusal} The file is not valid Unicode, and was read as ${encoding}. If that is wrong, save it as UTF-8.`,

  source: (number: number, { line, text }: Source) =>
    `Move ${format.number(number)} is on line ${line}: “${excerpt(text)}”`,
  before: (position: string) => `The position just before it: ${position}`,
  wasted: (number: number, { line, text }: Source) =>
    `The first wasted move is move ${format.number(number)}, on line ${line}: “${excerpt(text)}”`,
  better: (move: string) => `A better one: ${move}.`,
  alreadySolved: "The puzzle was already solved before it.",
  excess: (count: bigint) => `That makes ${moves(count)} more than the optimum.`,
  ends: (position: string) => `The last position: ${position}`,
  remaining: (count: bigint) => `From there, the goal is ${moves(count)} away.`,
  cuts: {
    "cut-off": ({ line, text }: Source) =>
      `The list breaks off on line ${line}, “${excerpt(text)}”. Only the moves before it were judged.`,
    traceback: crashed,
  },
  tooFew: (count: number, optimum: bigint) => `The list has ${format.number(count)} of ${moves(optimum)}.`,
  noSuchDisk: (disk: number) => `It names disk ${disk}, which this puzzle does not have.`,
  idleDisk: (disk: number) => `Disk ${disk} never moves.`,

  likelyCause: (slip: string) =>
    `Likely cause: ${slip}. A recursion with that slip prints exactly these moves.`,
  eitherCause: (slip: string) =>
    `Likely cause: it was run for that other tower, or ${slip}. Both print exactly these moves.`,
  diagnoses: {
    "first-call-arguments": "the first recursive call has its pegs in the wrong order",
    "second-call-arguments": "the second recursive call has its pegs in the wrong order",
    "both-calls-arguments": "both recursive calls have their pegs in the wrong order",
    "first-call-missing": "the first recursive call is missing",
    "second-call-missing": "the second recursive call is missing",
    "both-calls-missing": "the function never calls itself",
    "prints-before-calls": "the move is printed too early, before both recursive calls",
    "prints-after-calls": "the move is printed too late, after both recursive calls",
    "prints-twice": "a move is printed twice",
    "prints-only-base-case": "only the base case prints its move",
    "prints-same-line": "every line is the same, so the printed pegs never change",
    "base-case-early": "the base case stops one disk too early",
    "base-case-late": "the base case stops one disk too late",
  } satisfies Record<Diagnosis, string>,

  judgedAs: (puzzle: string) => `Judged as ${puzzle}.`,
  puzzle: (disks: number, from: string, to: string, more: readonly string[]) =>
    [`${format.plural(disks, "disk", "disks")} from ${from} to ${to}`, ...more].join(", "),
  pegCount: (pegs: number) => `${pegs} pegs`,
  ruleName: (rules: string) => `${rules} rules`,

  settings: { disks: "Disks", pegs: "Pegs", rules: "Rules", from: "Start", to: "Goal" },
  rules: { classic: "classic", adjacent: "adjacent", cyclic: "cyclic" },
  origins: { given: "given", stated: "stated in the text", inferred: "inferred" },
  setting: (name: string, value: string, origin: string) => `${name}: ${value} (${origin})`,
  labels: (pairs: readonly string[]) => `Labels: ${pairs.join(", ")}`,
  fromPositions: "The moves are the changes between the printed positions.",
  swapped: "The source and the target of each move are swapped.",
  largestFirst: "The list numbers its disks from the largest. This report numbers them from the smallest.",
};

export type CheckText = typeof check;
