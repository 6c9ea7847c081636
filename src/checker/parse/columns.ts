import { at, range } from "../../engine/position";
import { MAX_PEGS } from "../../engine/puzzle";
import { DISK, FILLER, FROM, FROM_AFTER, KNOWN_WORDS, PEG, STEP, STEP_AFTER, TO, TO_AFTER } from "../words";
import { isLongName, isValue, type Row, type Token } from "./tokens";

/** One place in a form: what it holds from row to row, and what the words around it say. */
export interface Column extends Record<"isNumber" | "varies" | "countsUp", boolean> {
  readonly index: number;
  readonly values: readonly string[];
  /** Every other row has one value that the rows between lack, as the smallest disk does. */
  readonly alternates: boolean;
  /** It opens like 3, 2, 1, 1: the calls on the way down to the base case. */
  readonly countsDown: boolean;
  readonly noun?: "disk" | "step" | "peg" | "count";
  readonly marker?: "from" | "to";
}

export function share<Value>(values: readonly Value[], test: (value: Value, row: number) => boolean): number {
  return values.filter(test).length / Math.max(1, values.length);
}

const beside = (row: Row, index: number, side: number): Row =>
  side > 0 ? row.slice(index + 1, index + 5) : row.slice(Math.max(0, index - 4), index).reverse();

function nounOf(row: Row, index: number): Column["noun"] {
  const nearest = (side: number): string =>
    beside(row, index, side).find(({ text }) => !FILLER.has(text))?.text ?? "";
  const [before, after] = [nearest(-1), nearest(1)];
  if (STEP.has(before) || STEP_AFTER.has(after)) return "step";
  if (PEG.has(before)) return "peg";
  if (at(row, index).kind === "name") return undefined;
  if (DISK.has(before)) return "disk";
  // "Move 1 disk" counts disks, where "the 1st disk" names one.
  if (DISK.has(after) && !TO.has(before)) return after === row[index + 1]?.text ? "count" : "disk";
  return PEG.has(after) ? "peg" : undefined;
}

/** A "from" or "to" beyond it is that token's own: a value's, or the name's in "Torres de Hanoi". */
const takesMarker = (token: Token): boolean => isValue(token) || /^han[oó][iï]$/.test(token.text);

/** The nearest word or arrow for "from" or "to". */
function markerIn(tokens: Row, from: typeof FROM, to: typeof TO): Column["marker"] {
  const token = tokens.find((near) => takesMarker(near) || from.has(near.text) || to.has(near.text));
  return !token || takesMarker(token) ? undefined : from.has(token.text) ? "from" : "to";
}

const isMarker = (token?: Token): boolean =>
  token?.kind === "word" && (FROM.has(token.text) || TO.has(token.text));

function isStranger(row: Row, index: number): boolean {
  const { kind, text = "" } = row[index] ?? {};
  const isSaidOnce = row.filter((token) => token.text === text).length === 1;
  return kind === "word" && text.length > 1 && !KNOWN_WORDS.has(text) && isSaidOnce;
}

/**
 * What varies is a value. In "from source left to destination right", a name that stands in every row only
 * introduces the one after it, so it is a word like "peg".
 */
function withFixedWords(rows: readonly Row[]): Row {
  const first = at(rows, 0);
  const isName = (index: number): boolean => first[index]?.kind === "name";
  const isFixed = (index: number): boolean => rows.every((row) => row[index]?.text === first[index]?.text);
  const textAt = (index: number): string => first[index]?.text ?? "";
  // One or two lines cannot show which words vary, so any that is unknown, and said once, may be a name.
  const mayBeName = (index: number): boolean =>
    isName(index) || (rows.length < 3 && isStranger(first, index));
  const introduces = (index: number): boolean =>
    isLongName(first[index]) && isFixed(index) && mayBeName(index + (PEG.has(textAt(index + 1)) ? 2 : 1));
  const fixed = range(first.length).filter((index) => introduces(index) && !introduces(index - 1));
  const hasThreeNames = first.filter(({ kind }) => kind === "name").length > 2;
  // Each of the two pegs has such a word, or it follows "from" or "to". Otherwise it may be one of a call's three.
  const isWord = (index: number): boolean =>
    fixed.includes(index) && (fixed.length > 1 || (isMarker(first[index - 1]) && hasThreeNames));
  return first.map((token, index) => (isWord(index) ? { ...token, kind: "word" } : token));
}

function alternates(values: readonly string[]): boolean {
  return share(values, (value, row) => (value === values[0]) === (row % 2 === 0)) > 0.9;
}

/** Unlike a disk's number, a source stays for two different moves running, and never equals its target. */
export function areLikeSources(values: readonly string[], targets: readonly string[]): boolean {
  const repeats = values.some((value, row) => value === values[row + 1] && targets[row] !== targets[row + 1]);
  return repeats && values.every((value, row) => value !== targets[row]);
}

function countsUp(values: readonly string[]): boolean {
  const rising = share(values.slice(1), (value, row) => Number(value) === Number(values[row]) + 1);
  // Pegs rise too, when a disk goes round them.
  return rising >= (values.some((value) => Number(value) > MAX_PEGS) ? 0.6 : 1);
}

function countsDown(values: readonly string[], noun: Column["noun"]): boolean {
  const bottom = values.findIndex((value, row) => Number(value) !== Number(values[0]) - row);
  if (bottom < 2 || values[bottom] !== values[bottom - 1]) return false;
  // The disks of a few real moves may open so by chance.
  return noun !== "disk" || (bottom > 2 && values[bottom + 1] === values[bottom - 2]);
}

export function columnsOf(rows: readonly Row[]): Column[] {
  return withFixedWords(rows).flatMap((token, index, first) => {
    if (!isValue(token)) return [];
    const values = rows.map((row) => at(row, index).text);
    const isSeries = token.kind === "number" && values.length > 2;
    const noun = nounOf(first, index);
    return {
      index,
      values,
      isNumber: token.kind === "number",
      varies: values.some((value) => value !== token.text),
      alternates: isSeries && alternates(values),
      countsUp: isSeries && countsUp(values),
      countsDown: countsDown(values, noun),
      noun,
      marker:
        markerIn(beside(first, index, 1), FROM_AFTER, TO_AFTER) ??
        markerIn(beside(first, index, -1), FROM, TO),
    };
  });
}
