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

function columnsOf(rows: readonly Row[], numbered: boolean): Column[] {
  const first = at(rows, 0);
  return range(first.length)
    .filter((index) => isValue(at(first, index)))
    .map((index) => {
      const values = rows.map((row) => at(row, index).text);
      const markers = new Set(rows.map((row) => markerOf(row, index)));
      return {
        index,
        kind: at(first, index).kind,
        values,
        varies: new Set(values).size > 1,
        noun: nounOf(first, index, numbered),
        marker: markers.size === 1 ? markerOf(first, index) : undefined,
      };
    });
}

function share<Value>(values: readonly Value[], test: (value: Value, row: number) => boolean): number {
  return values.filter(test).length / Math.max(1, values.length);
}

function isCounter({ values }: Column): boolean {
  const small = values.map(Number).filter((value) => value < 100);
  return small.length > 2 && share(small.slice(1), (value, row) => value === at(small, row) + 1) > 0.6;
}

function mayBePeg(column: Column): boolean {
  if (column.noun === "disk" || column.noun === "step") return false;
  const isLarge = (value: string): boolean => Number(value) > MAX_PEGS;
  return share(column.values, isLarge) < 0.5 && (column.marker !== undefined || !isCounter(column));
}

/** How much two columns look like the pegs of a move. Nothing here knows whether a move is legal. */
function pairScore(a: Column, b: Column, columns: readonly Column[]): number {
  const differ = share(a.values, (value, row) => value !== b.values[row]);
  const markers = new Set([a.marker, b.marker].filter(Boolean)).size;
  if (a.kind !== b.kind || (markers === 0 && differ < 0.7)) return 0;
  const evidence = (column: Column): number =>
    Number(column.varies) * 2 +
    Number(column.noun === "peg") / 2 +
    Number(column.kind === "name") / 2 +
    Number(column.values.every(isLetter)) / 2;
  const areNeighbours = columns.indexOf(b) === columns.indexOf(a) + 1;
  // Of bare numbers, the pegs are by custom the last two.
  const custom =
    Number(areNeighbours) / 2 + Number(b === columns.at(-1) && b.kind === "number" && !markers) / 2;
  return markers * 3 + differ * 4 + evidence(a) + evidence(b) + custom;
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

function diskColumn(numbers: readonly Column[], isBare: boolean): Column | undefined {
  const named = numbers.find(({ noun }) => noun === "disk");
  if (named) return named;
  const candidates = numbers.filter((column) => {
    const distinct = new Set(column.values.map(Number));
    const hasNoGaps = Math.max(...distinct) - Math.min(...distinct) < distinct.size + 1;
    const isTelling = isBare || (column.varies && column.values.length > 2);
    return column.noun !== "step" && column.noun !== "peg" && !isCounter(column) && hasNoGaps && isTelling;
  });
  return candidates.length === 1 ? candidates[0] : undefined;
}

/** `rows` share a shape. `numbered` says that they begin like "1." or "1)". */
export function inferRoles(rows: readonly Row[], numbered: boolean): Roles | undefined {
  const columns = columnsOf(rows, numbered);
  const pair = bestPair(columns);
  const target = columns.find((column) => column.marker === "to" && mayBePeg(column));
  const isTargetOnly =
    target && !(pair?.some(({ marker }) => marker === "from") ?? false) && !pair?.includes(target);
  const [first, second] = isTargetOnly || !pair ? [undefined, target] : pair;
  if (!second) return undefined;

  const numbers = columns.filter(
    (column) => column.kind === "number" && column !== first && column !== second,
  );
  const step = numbers.find((column) => column.noun === "step") ?? numbers.find(isCounter);
  const disk = diskColumn(numbers, at(rows, 0).every(isValue));
  const directed = second.marker !== undefined || first?.marker === "from";
  const rest = { disk: disk?.index, step: step === disk ? undefined : step?.index, directed };
  if (!first) {
    const namesSource = columns.some(({ marker }) => marker === "from") || at(rows, 0).some(isSourceWord);
    const disks = numbers.filter(({ noun }) => noun === "disk").length;
    return disk && disks <= 1 && !namesSource ? { ...rest, to: second.index } : undefined;
  }
  if (!directed && numbers.filter((column) => column !== step).length > 1) return undefined;
  const [from, to] = second.marker === "from" && first.marker !== "from" ? [second, first] : [first, second];
  return { ...rest, from: from.index, to: to.index };
}

function isSourceWord({ text }: Token): boolean {
  return WORDS.FROM.has(text) || WORDS.FROM_AFTER.has(text);
}

/** The roles that the user gave, for a shape with as many values. */
export function assignRoles(row: Row, fields: readonly string[]): Roles | undefined {
  const places = range(row.length).filter((index) => isValue(at(row, index)));
  const [from, to, disk, step] = ["from", "to", "disk", "step"].map((field) => places[fields.indexOf(field)]);
  return places.length === fields.length && to !== undefined
    ? { from, to, disk, step, directed: true }
    : undefined;
}
