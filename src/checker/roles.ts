import { at, range } from "../engine/position";
import { MAX_PEGS } from "../engine/puzzle";
import { isLetter, isValue, type Token } from "./tokens";
import * as WORDS from "./words";

/** Which token of a shape plays each part in a move. */
export interface Roles {
  readonly from?: number;
  readonly to: number;
  readonly disk?: number;
  readonly step?: number;
  /** Whether a word or an arrow gives the direction. */
  readonly directed: boolean;
}

/** One place in a shape: what it holds from row to row, and what the words around it say. */
interface Column {
  readonly index: number;
  readonly kind: Token["kind"];
  readonly values: readonly string[];
  readonly varies: boolean;
  /** Whether every other row has one value that the rows between lack, as the smallest disk does. */
  readonly alternates: boolean;
  readonly noun?: "disk" | "step" | "peg" | "count";
  readonly marker?: "from" | "to";
}

type Row = readonly Token[];

function nounOf(row: Row, index: number, numbered: boolean): Column["noun"] {
  const wordAt = (place: number): string => row[place]?.text ?? "";
  const nearest = (direction: number): string =>
    [1, 2, 3, 4].map((far) => wordAt(index + far * direction)).find((word) => !WORDS.FILLER.has(word)) ?? "";
  const [before, after] = [nearest(-1), nearest(1)];
  if ((index === 0 && numbered) || WORDS.STEP.has(wordAt(index - 1)) || WORDS.STEP_AFTER.has(after))
    return "step";
  if (WORDS.PEG.has(before)) return "peg";
  if (at(row, index).kind === "name") return undefined;
  if (WORDS.DISK.has(before)) return "disk";
  // "Move 1 disk" counts disks, where "the 1st disk" names one.
  if (WORDS.DISK.has(after)) return after === wordAt(index + 1) ? "count" : "disk";
  return WORDS.PEG.has(after) ? "peg" : undefined;
}

/** The nearest word for "from" or "to" with no other value in between. */
function markerOf(row: Row, index: number): Column["marker"] {
  for (const token of row.slice(index + 1, index + 4)) {
    if (WORDS.FROM_AFTER.has(token.text)) return "from";
    if (WORDS.TO_AFTER.has(token.text)) return "to";
    if (isValue(token)) break;
  }
  for (const token of row.slice(Math.max(0, index - 4), index).reverse()) {
    if (WORDS.FROM.has(token.text) || token.text === "←") return "from";
    // A peg called "a" or "target" is no marker when a marker stands before it.
    if (WORDS.TO.has(token.text) && (!isValue(token) || row.length > 4)) return "to";
    if (token.text === "→") return "to";
    if (isValue(token)) break;
  }
  return undefined;
}

function share<Value>(values: readonly Value[], test: (value: Value, row: number) => boolean): number {
  return values.filter(test).length / Math.max(1, values.length);
}

/** In "No. 1 disk: 1 -> 3" the noun belongs to the number before it. */
function hasBorrowedNoun({ index, noun }: Column, before: Column | undefined, row: Row): boolean {
  const isClaimed = !!before && (before.noun === "disk" || before.noun === "count") && !isCounter(before);
  return (
    noun === "disk" && isClaimed && row[index + 1]?.kind === "arrow" && row[index + 2]?.kind === "number"
  );
}

function columnsOf(rows: readonly Row[], numbered: boolean): Column[] {
  const first = at(rows, 0);
  const columns = range(first.length)
    .filter((index) => isValue(at(first, index)))
    .map((index): Column => {
      const { kind } = at(first, index);
      const values = rows.map((row) => at(row, index).text);
      const markers = new Set(rows.map((row) => markerOf(row, index)));
      const regular = share(values, (value, row) => (value === values[0]) === (row % 2 === 0));
      const alternates = kind === "number" && values.length > 2 && regular > 0.9;
      return {
        index,
        kind,
        values,
        varies: new Set(values).size > 1,
        alternates,
        noun: nounOf(first, index, numbered && !alternates),
        marker: markers.size === 1 ? markerOf(first, index) : undefined,
      };
    });
  return columns.map((column, place) =>
    hasBorrowedNoun(column, columns[place - 1], first) ? { ...column, noun: undefined } : column,
  );
}

function isCounter({ values }: Column): boolean {
  const small = values.map(Number).filter((value) => value < 100);
  const rising = share(small.slice(1), (value, row) => value === at(small, row) + 1);
  // Pegs rise too, when a disk goes round them.
  return small.length > 2 && (rising === 1 || (rising > 0.6 && Math.max(...small) > MAX_PEGS));
}

function mayBePeg(column: Column): boolean {
  if (column.noun === "disk" || column.noun === "step") return false;
  const isLarge = (value: string): boolean => Number(value) > MAX_PEGS;
  return share(column.values, isLarge) < 0.5 && (column.marker !== undefined || !isCounter(column));
}

/** A name that never changes, beside two places that trade pegs, is a fixed word such as "a" or "source". */
function withFixedWords(rows: readonly Row[], columns: readonly Column[]): readonly Row[] {
  const pegs = columns.filter((column) => column.varies && !column.alternates && mayBePeg(column));
  const trade = pegs.some((a) =>
    pegs.some((b) => a !== b && a.values.some((value) => b.values.includes(value))),
  );
  const fixed = new Set(
    columns.filter(({ kind, varies }) => kind === "name" && !varies).map(({ index }) => index),
  );
  const fix = (token: Token, index: number): Token => (fixed.has(index) ? { ...token, kind: "word" } : token);
  return trade ? rows.map((row) => row.map(fix)) : rows;
}

/** How much two columns look like the pegs of a move. Nothing here knows whether a move is legal. */
function pairScore(a: Column, b: Column, columns: readonly Column[]): number {
  const differ = share(a.values, (value, row) => value !== b.values[row]);
  const markers = new Set([a.marker, b.marker].filter(Boolean)).size;
  // A faulty program may move a disk to its own peg, so where the pegs can be no others, that is allowed.
  const others = columns.filter((column) => column !== a && column !== b);
  const areCertain = markers > 0 || (a.values.length > 2 && others.every(({ alternates }) => alternates));
  if (a.kind !== b.kind || (!areCertain && differ < 0.7)) return 0;
  const evidence = (column: Column): number =>
    (column.alternates ? -1 : Number(column.varies) * 2) +
    Number(column.noun === "peg") / 2 +
    Number(column.kind === "name") / 2 +
    Number(column.values.every(isLetter)) / 2;
  const areNeighbours = columns.indexOf(b) === columns.indexOf(a) + 1;
  // Of bare numbers, the pegs are by custom the last two.
  const custom =
    Number(areNeighbours) / 2 + Number(b === columns.at(-1) && b.kind === "number" && !markers) / 2;
  return 2 + markers * 3 + differ * 4 + evidence(a) + evidence(b) + custom;
}

function bestPair(columns: readonly Column[]): [Column, Column] | undefined {
  const pegs = columns.filter(mayBePeg).slice(0, 12);
  let best: { score: number; pair?: [Column, Column] } = { score: 0 };
  pegs.forEach((a, place) => {
    for (const b of pegs.slice(place + 1, place + 4)) {
      const score = pairScore(a, b, columns);
      if (score > best.score) best = { score, pair: [a, b] };
    }
  });
  return best.pair;
}

/** Of a few bare numbers, any column may count or alternate by chance. By custom the last two are pegs. */
function customaryPair(columns: readonly Column[], row: Row): [Column, Column] | undefined {
  const [from, to] = columns.slice(-2);
  if (!from || !to || row.length > 3 || row.some(({ kind }) => kind !== "number")) return undefined;
  const arePegs = from.values.every((peg, place) => {
    const target = at(to.values, place);
    return peg !== target && Math.max(Number(peg), Number(target)) <= MAX_PEGS;
  });
  // "1 2 1", "1 3 2", "2 3 1" takes two disks off one peg, and names each of them last.
  const [first, second] = at(columns, 0).values;
  const endsInDisk =
    row.length === 3 && first === second && to.values.join() === "1,2,1" && !from.values.includes("0");
  return arePegs && !endsInDisk && from.noun !== "step" ? [from, to] : undefined;
}

function diskColumn(numbers: readonly Column[], isBare: boolean): Column | undefined {
  const named = numbers.find(({ noun }) => noun === "disk");
  const alternating = numbers.find(({ alternates, noun }) => alternates && noun !== "step" && noun !== "peg");
  if (named ?? alternating) return named ?? alternating;
  const candidates = numbers.filter((column) => {
    const distinct = new Set(column.values.map(Number));
    const hasNoGaps = Math.max(...distinct) - Math.min(...distinct) < distinct.size + 1;
    const isTelling = isBare || (column.varies && column.values.length > 2);
    return column.noun !== "step" && column.noun !== "peg" && !isCounter(column) && hasNoGaps && isTelling;
  });
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** The source, if one is named, and the target. */
function pegColumns(columns: readonly Column[], row: Row): [Column | undefined, Column] | undefined {
  const pair = customaryPair(columns, row) ?? bestPair(columns);
  const targets = columns.filter((column) => column.marker === "to" && mayBePeg(column));
  const [first, second] = columns;
  if (pair && (targets.length === 0 || pair.some(({ marker }) => marker))) {
    // "A -> B -> C" is not one move, and "3 0 0" or "1 1 1" shows a position.
    const isChain =
      pair[1].kind === "name" &&
      row[pair[1].index + 1]?.kind === "arrow" &&
      row[pair[1].index + 2]?.text.length === 1 &&
      row[pair[1].index - 1]?.kind === "arrow";
    const isPosition =
      row.length === 3 &&
      row.every(isValue) &&
      row[1]?.text === row[2]?.text &&
      !columns.some(({ alternates }) => alternates);
    if (isChain || isPosition) return undefined;
    return pair[1].marker === "from" && pair[0].marker !== "from" ? [pair[1], pair[0]] : pair;
  }
  const target = targets[0] ?? (row.length === 2 && first?.alternates ? second : undefined);
  const namesSource = row.some(({ text }) => WORDS.FROM.has(text) || WORDS.FROM_AFTER.has(text));
  return target && !namesSource ? [undefined, target] : undefined;
}

/** `shaped` are rows of one shape. `numbered` says that they begin like "1." or "1)". */
export function inferRoles(shaped: readonly Row[], numbered: boolean): Roles | undefined {
  const rows = withFixedWords(shaped, columnsOf(shaped, numbered));
  const columns = columnsOf(rows, numbered);
  const [from, to] = pegColumns(columns, at(rows, 0)) ?? [];
  if (!to) return undefined;

  const numbers = columns.filter((column) => column.kind === "number" && column !== from && column !== to);
  const step = numbers.find((column) => column.noun === "step") ?? numbers.find(isCounter);
  const disk = diskColumn(numbers, at(rows, 0).every(isValue));
  const directed = to.marker !== undefined || from?.marker !== undefined;
  if (!from && (!disk || numbers.filter(({ noun }) => noun === "disk").length > 1)) return undefined;
  if (!directed && numbers.filter((column) => column !== step).length > 1) return undefined;
  return { from: from?.index, to: to.index, disk: disk?.index, step: step?.index, directed };
}

/** The roles that the user gave, for a shape with as many values. */
export function assignRoles(row: Row, fields: readonly string[]): Roles | undefined {
  const places = range(row.length).filter((index) => isValue(at(row, index)));
  const [from, to, disk, step] = ["from", "to", "disk", "step"].map((field) => places[fields.indexOf(field)]);
  return places.length === fields.length && to !== undefined
    ? { from, to, disk, step, directed: true }
    : undefined;
}
