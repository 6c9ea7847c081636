import { MAX_LIST_MEGABYTES } from "../../checker/decode";
import type { Cause, Source, Violation } from "../../checker/report";
import { pegLetter } from "../../formats/notation";
import { describe, type Sentences } from "../describe";
import { excerpt } from "../format";
import { format, instruction, moves, refusals, settingFaults } from "./shared";

const line = (source: Source): string => `Line ${source.line}, “${excerpt(source.text)}”,`;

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

const causes: Sentences<Cause> = {
  "too-large": () => `The list is over the limit of ${MAX_LIST_MEGABYTES} MB.`,
  binary: () => "This is a binary file, not text. Save what the program prints as a text file.",
  "cannot-open": ({ code }) => OPEN_FAULTS[code] ?? `The file could not be read (${code}).`,
  empty: () => "The list is empty.",
  "no-moves": () =>
    "No moves were found. A move names two pegs, as in “A -> C” or “Move disk 1 from A to C”.",
  "too-much-text": () =>
    "There is too much text that is not moves. Choose the list with the “lines” setting.",
  "long-line": ({ source }) => `${line(source)} is very long and does not divide into moves.`,
  misfit: ({ source }) =>
    `${line(source)} looks like a move but does not fit the others. Mend it, or choose the list with the “lines” setting.`,
  jump: ({ source }) => `${line(source)} is not one move away from the position before it.`,
  "disk-or-peg": ({ source }) =>
    `${line(source)} may name two pegs, or a disk and its target. Set “fields” to from,to or to disk,to.`,
  "unknown-peg": ({ source, label }) =>
    `${line(source)} names “${excerpt(label)}”, which is not one of the pegs. If it is, set “pegs” or “labels”.`,
  "peg-order": ({ labels }) =>
    `The verdict depends on the order of the pegs ${excerpt(labels.join(", "))}. Set “labels” to their names from left to right.`,
  "bad-reading": ({ name, value }) => `“${excerpt(value)}” won't do for ${name}. ${EXPECTED[name]}`,
  "bad-setting": ({ fault }) => describe(settingFaults, fault),
};

const violations: Sentences<Violation> = {
  ...refusals,
  "disk-not-on-top": ({ disk, peg, top }) =>
    `Disk ${disk} is not the top disk of ${pegLetter(peg)}: disk ${top} is.`,
};

export const check = {
  causes,
  violations,
  instruction,

  optimal: (count: number, goal: string) =>
    `Optimal: it reaches ${goal} in ${moves(count)}, the fewest possible.`,
  notShortest: (count: number, goal: string, optimum: bigint) =>
    `Solved, but not in the fewest moves: it reaches ${goal} in ${moves(count)}, and the optimum is ${format.number(optimum)}.`,
  unfinished: (count: number, goal: string, remaining: bigint) =>
    `Unfinished: after ${moves(count)}, it is still ${moves(remaining)} from ${goal}.`,
  wrongGoal: (reached: string, goal: string) => `Wrong goal: the tower ends on ${reached}, not on ${goal}.`,
  illegal: (number: number, rule: string) => `Move ${format.number(number)} is illegal. ${rule}`,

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

  settings: { disks: "Disks", pegs: "Pegs", rules: "Rules", from: "Start", to: "Goal" },
  rules: { classic: "classic", adjacent: "adjacent", cyclic: "cyclic" },
  origins: { given: "given", stated: "stated in the text", inferred: "inferred" },
  setting: (name: string, value: string, origin: string) => `${name}: ${value} (${origin})`,
  labels: (pairs: readonly string[]) => `Labels: ${pairs.join(", ")}`,
  fromPositions: "The moves are the changes between the printed positions.",
  swapped: "The source and the target of each move are swapped.",
  largestFirst: "Disks are numbered from the largest. Here, disk 1 is the smallest.",
};

export type CheckText = typeof check;
