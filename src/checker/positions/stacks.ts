import type { Position } from "../../engine/position";
import { MAX_PEGS, MIN_PEGS } from "../../engine/puzzle";
import { isValue, tokenize } from "../parse/tokens";
import { orderNames, type Labels } from "../pegNames";
import { anyOf, PEG, PEG_NAMES } from "../words";

/** One peg as a program prints it: `[3, 2]`, `A: 3 2` or `Peg 1 = []`. */
export interface Stack {
  readonly label?: string;
  readonly disks: readonly number[];
  readonly start: number;
  readonly end: number;
  /** Where its disks begin. */
  readonly inside: number;
}

const LABEL = String.raw`(?<![a-z\d])(?:${anyOf(PEG)} ?\w\d?|[pt]\d|第?\w ?[根号]?${anyOf(PEG)}|(?:${anyOf(PEG)} )?${anyOf(...PEG_NAMES)}|[a-mo-z])`;
const BRACKETED = String.raw`[[({](?<inside>[\d ,]{0,300})[\])}]`;
const STACK = new RegExp(
  String.raw`(?:(?<label>${LABEL}|\b\d(?=['"]?:| ?=))['"*]{0,2} ?[:=]? {0,9})?${BRACKETED}|(?<name>${LABEL})\*{0,2} ?(?:[:=]|(?<=^\W*\w+ ?)\|)(?<bare>[\d ,]{0,300})`,
  "gi",
);
const BETWEEN_STACKS = /^(?:[\s,;|/*`'"\-–—_∅()]|empty|none|deque|array|空){0,40}$/i;

export const numbersIn = (text: string): number[] => text.match(/\d+/g)?.map(Number) ?? [];

/** The label as a move would hold it: "Peg 1" is 1. */
function nameOf({ label = "" }: Pick<Stack, "label">): string {
  return tokenize(label).findLast(isValue)?.text ?? label.toLowerCase();
}

/** A peg's name beats the order in which it is printed. The user's `labels` beat both. */
export function inPegOrder<Peg extends Pick<Stack, "label">>(
  stacks: readonly Peg[],
  labels?: Labels,
): readonly Peg[] {
  const names = stacks.map(nameOf);
  if (names.length < MIN_PEGS || names.includes("")) return stacks;
  const areNumbers = names.every((name) => /^\d/.test(name));
  const ownOrder = areNumbers ? names.toSorted() : orderNames(names).labels;
  const order = [labels, ownOrder].find((known) => names.every((name) => known?.includes(name))) ?? names;
  return stacks.toSorted((a, b) => order.indexOf(nameOf(a)) - order.indexOf(nameOf(b)));
}

/** The position that stacks show, if they hold each disk once. Repeated zeros are empty places. */
export function positionOf(stacks: readonly Pick<Stack, "disks">[]): Position | undefined {
  const all = stacks.flatMap(({ disks }) => disks);
  const lowest = all.filter((disk) => disk === 0).length === 1 ? 0 : 1;
  const position = all
    .filter((disk) => disk >= lowest)
    .map((_, index) => stacks.findIndex(({ disks }) => disks.includes(index + lowest)));
  const fits = stacks.length >= MIN_PEGS && stacks.length <= MAX_PEGS;
  return fits && position.length > 0 && !position.includes(-1) ? position : undefined;
}

/** "source=1 target=3 spare=2", with one disk on each peg, may only look like a position. */
export function isSpread(position: Position): boolean {
  return position.length >= MIN_PEGS && new Set(position).size === position.length;
}

function stackOf({ 0: match, index: start, groups = {} }: RegExpExecArray): Stack {
  const disks = groups.inside ?? groups.bare ?? "";
  const end = start + match.length;
  const closingBracket = groups.inside === undefined ? 0 : 1;
  const inside = end - closingBracket - disks.length;
  return { label: groups.label ?? groups.name, disks: numbersIn(disks), start, end, inside };
}

/** The stacks before this one that are of its row. */
function rowBefore(line: string, row: readonly Stack[], { label, start }: Stack): readonly Stack[] {
  const last = row.at(-1);
  if (!last || !BETWEEN_STACKS.test(line.slice(last.end, start))) return [];
  if (label === undefined) return row;
  // A numbered line begins "1: [3, 2] [] [1]", so a number does not count as a label here.
  if (last.label === undefined && /\D/.test(label)) return [];
  // No peg comes twice, so in "from A to C: A: [1] B: [] C: []" the first C is no stack.
  return row.slice(row.findIndex((stack) => stack.label === label) + 1);
}

/** The longest row of stacks in a line with only punctuation between them. */
export function findStacks(line: string): readonly Stack[] {
  if (!/[[({:=|]/.test(line)) return [];
  let longest: readonly Stack[] = [];
  let row: readonly Stack[] = [];
  for (const stack of Array.from(line.matchAll(STACK), stackOf)) {
    row = [...rowBefore(line, row, stack), stack];
    if (row.length > longest.length) longest = row;
  }
  // In "A -> C  [3, 2] [] [1]" the C belongs to the move.
  const [first, second] = longest;
  const isBorrowed = first?.label && second && !second.label;
  return isBorrowed ? longest.with(0, { ...first, label: undefined, start: first.inside - 1 }) : longest;
}

/** The stacks of "3 2 | | 1" or "|3 2||1|", or the one of "| 3 2 1", if the line has only digits and bars. */
export function barredStacks(line: string): Pick<Stack, "label" | "disks">[] | undefined {
  if (!line.includes("|") || !/^[\d\s|-]*$/.test(line)) return undefined;
  const parts = line.split("|").map((part) => ({ disks: numbersIn(part) }));
  if (parts.length === 2) return [{ disks: numbersIn(line) }];
  return !/\d/.test(line) ? [] : parts.length > 4 && /^\s*\|.*\|$/.test(line) ? parts.slice(1, -1) : parts;
}

/** Whether a line shows one peg and nothing else. */
export function isPegLine(line: string, [stack, other]: readonly Stack[]): boolean {
  return !!stack && !other && BETWEEN_STACKS.test(line.slice(0, stack.start) + line.slice(stack.end));
}

/** A line without the position that is printed beside its move, or between moves. */
export function withoutStacks(line: string): string {
  // With a number between every two bars, it may be a move.
  const barred = barredStacks(line);
  if (barred?.some(({ disks }) => disks.length > 1) && positionOf(barred)) return "";
  const stacks = findStacks(line);
  const [first, last] = [stacks[0], stacks.at(-1)];
  if (!first || !last) return line;
  if (isPegLine(line, stacks) && /\D/.test(first.label ?? "")) return "";
  // A faulty program may lose a disk, so a row that could not be moves need not be a sound position.
  const hasEmptyPeg = stacks.length >= MIN_PEGS && stacks.some(({ disks }) => disks.length === 0);
  return hasEmptyPeg || positionOf(stacks) ? `${line.slice(0, first.start)} ${line.slice(last.end)}` : line;
}
