import { at, range } from "../../engine/position";
import { MAX_DISKS, MAX_PEGS } from "../../engine/puzzle";
import { isLetter, isValue, type Row } from "./tokens";
import * as WORDS from "./words";

/** Which token of a form plays each part in a move. */
export interface Roles {
  readonly from?: number;
  readonly to: number;
  readonly disk?: number;
  readonly step?: number;
  /** Whether a word or an arrow gives the direction. */
  readonly directed: boolean;
  /** Whether it names a spare peg too or counts down, as a trace of the calls does. */
  readonly isCall?: boolean;
}

/** One place in a form: what it holds from row to row, and what the words around it say. */
interface Column {
  readonly index: number;
  readonly isNumber: boolean;
  readonly values: readonly string[];
  readonly varies: boolean;
  /** Every other row has one value that the rows between lack, as the smallest disk does. */
  readonly alternates: boolean;
  readonly noun?: "disk" | "step" | "peg" | "count";
  readonly marker?: "from" | "to";
}

function share<Value>(values: readonly Value[], test: (value: Value, row: number) => boolean): number {
  return values.filter(test).length / Math.max(1, values.length);
}

function nounOf(row: Row, index: number): Column["noun"] {
  const wordAt = (place: number): string => row[place]?.text ?? "";
  const nearest = (direction: number): string =>
    [1, 2, 3, 4].map((far) => wordAt(index + far * direction)).find((word) => !WORDS.FILLER.has(word)) ?? "";
  const [before, after] = [nearest(-1), nearest(1)];
  if (WORDS.STEP.has(wordAt(index - 1)) || WORDS.STEP_AFTER.has(after)) return "step";
  if (WORDS.PEG.has(before)) return "peg";
  if (at(row, index).kind === "name") return undefined;
  if (WORDS.DISK.has(before)) return "disk";
  // "Move 1 disk" counts disks, where "the 1st disk" names one.
  if (WORDS.DISK.has(after)) return after === wordAt(index + 1) ? "count" : "disk";
  return WORDS.PEG.has(after) ? "peg" : undefined;
}

/** The nearest word or arrow for "from" or "to" with no other value in between. */
function markerOf(row: Row, index: number): Column["marker"] {
  const beside = (
    direction: number,
    from: ReadonlySet<string>,
    to: ReadonlySet<string>,
  ): Column["marker"] => {
    const token = [1, 2, 3, 4]
      .map((far) => row[index + far * direction])
      .find((near) => near && (isValue(near) || from.has(near.text) || to.has(near.text)));
    return !token || isValue(token) ? undefined : from.has(token.text) ? "from" : "to";
  };
  return beside(1, WORDS.FROM_AFTER, WORDS.TO_AFTER) ?? beside(-1, WORDS.FROM, WORDS.TO);
}

function columnOf(rows: readonly Row[], index: number): Column {
  const first = at(rows, 0);
  const values = rows.map((row) => at(row, index).text);
  const isNumber = at(first, index).kind === "number";
  const regular = share(values, (value, row) => (value === values[0]) === (row % 2 === 0));
  const [varies, alternates] = [new Set(values).size > 1, isNumber && values.length > 2 && regular > 0.9];
  const [noun, marker] = [nounOf(first, index), markerOf(first, index)];
  return { index, isNumber, values, varies, alternates, noun, marker };
}

function countsUp({ values }: Column): boolean {
  const small = values.map(Number).filter((value) => value <= MAX_DISKS);
  const rising = share(small.slice(1), (value, row) => value === at(small, row) + 1);
  // Pegs rise too, when a disk goes round them.
  return small.length > 2 && (rising === 1 || (rising > 0.6 && Math.max(...small) > MAX_PEGS));
}

/** 3, 2, 1, 1 or 3, 2, 1, 0, 0: the calls on the way down to the base case. */
function countsDown({ values }: Column): boolean {
  const bottom = values.findIndex((value, row) => Number(value) !== Number(values[0]) - row);
  return bottom > 1 && values[bottom] === values[bottom - 1];
}

/** How much two columns look like the pegs of a move. Nothing here knows whether a move is legal. */
function pairScore(a: Column, b: Column, columns: readonly Column[], isBare: boolean): number {
  const differ = share(a.values, (value, row) => value !== b.values[row]);
  const markers = new Set([a.marker, b.marker].filter(Boolean)).size;
  // A faulty program may move a disk to its own peg, so where the pegs can be no others, that is allowed.
  const areOnly = a.values.length > 2 && columns.every((other) => [a, b].includes(other) || other.alternates);
  const takesDisk = a.alternates && !a.marker && b.marker === "from";
  if (a.isNumber !== b.isNumber || takesDisk || (differ < 0.7 && markers === 0 && !areOnly)) return 0;
  const evidence = ({ alternates, varies, noun, isNumber, values }: Column): number =>
    (alternates ? -1 : Number(varies) * 2) +
    [noun === "peg", !isNumber, values.every(isLetter)].filter(Boolean).length / 2;
  const areNeighbours = columns.indexOf(b) === columns.indexOf(a) + 1;
  // A few bare numbers may alternate by chance. By custom the last two are the pegs, unless a disk comes last.
  const endsInDisk = b.alternates && b.values.slice(0, 3).join() === "1,2,1" && !columns[0]?.alternates;
  const isCustom = isBare && areNeighbours && b === columns.at(-1) && differ === 1 && !endsInDisk;
  return (
    2 + markers * 3 + differ * 4 + evidence(a) + evidence(b) + (isCustom ? 7 : Number(areNeighbours) / 2)
  );
}

/** The source, if one is named, and the target. */
function pegsAmong(columns: readonly Column[], row: Row): [Column | undefined, Column] | undefined {
  const isBare = row.every(({ kind }) => kind === "number");
  const [best] = columns
    .flatMap((a, place) => columns.slice(place + 1, place + 4).map((b) => [a, b] as const))
    .map(([a, b]) => ({ a, b, score: pairScore(a, b, columns, isBare) }))
    .sort((one, other) => other.score - one.score);
  const target = columns.find(({ marker }) => marker === "to");
  if (best?.score && (!target || (best.a.marker ?? best.b.marker)))
    return best.b.marker === "from" && best.a.marker !== "from" ? [best.b, best.a] : [best.a, best.b];
  const to = target ?? (row.length === 2 && columns[0]?.alternates ? columns[1] : undefined);
  const lostSource = row.some(({ text }) => WORDS.FROM.has(text) || WORDS.FROM_AFTER.has(text));
  return to && !lostSource ? [undefined, to] : undefined;
}

/**
 * The step and the disk are taken out first, where words or counting show them. The pegs are the likeliest pair
 * of the rest, and a number that is left over may be the disk. `numbered` rows begin like "1." or "1)".
 */
export function inferRoles(rows: readonly Row[], numbered: boolean): Roles | undefined {
  const first = at(rows, 0);
  const columns = range(first.length).flatMap((index) =>
    isValue(at(first, index)) ? columnOf(rows, index) : [],
  );
  const step =
    columns.find(
      ({ noun, index, alternates }) => noun === "step" || (numbered && index === 0 && !alternates),
    ) ??
    columns.find(
      (column) => columns.length > 2 && column.noun !== "disk" && !column.marker && countsUp(column),
    );
  const others = columns.filter((column) => column !== step);
  // In "No. 1 disk: 1 -> 3" the noun belongs to the number before it.
  const isDisk = ({ noun, index }: Column): boolean => noun === "disk" && first[index + 1]?.kind !== "arrow";
  const named =
    others.find(isDisk) ?? others.find(({ noun, varies }) => noun === "disk" || (noun === "count" && varies));
  const mayBePeg = (column: Column): boolean =>
    column !== named && !isDisk(column) && share(column.values, (value) => Number(value) > MAX_PEGS) < 0.5;
  const [from, to] = pegsAmong(others.filter(mayBePeg), first) ?? [];
  if (!to) return undefined;

  const rest = others.filter((column) => column !== from && column !== to);
  const numbers = rest.filter(({ isNumber }) => isNumber);
  const mayBeDisk = ({ values, noun, varies }: Column): boolean =>
    noun !== "peg" &&
    Math.max(...values.map(Number)) - Math.min(...values.map(Number)) <= new Set(values).size &&
    (varies
      ? values.length > 2 && numbers.length === 1
      : first.every(isValue) && Number(values[0]) <= MAX_DISKS);
  const disk = named ?? numbers.find(({ alternates }) => alternates) ?? numbers.find(mayBeDisk);
  const directed = (to.marker ?? from?.marker) !== undefined;
  if ((!from && !disk) || (!directed && numbers.length > 1)) return undefined;
  const hasSpare = rest.some(({ isNumber, varies }) => !isNumber && (varies || rows.length < 3));
  const isCall =
    (hasSpare && !directed) || numbers.some(countsDown) || (others.length > 2 && countsDown(at(others, 0)));
  return { from: from?.index, to: to.index, disk: disk?.index, step: step?.index, directed, isCall };
}

/** The roles that the user gave, for a form with as many values. */
export function assignRoles(row: Row, fields: readonly string[]): Roles | undefined {
  const places = range(row.length).filter((index) => isValue(at(row, index)));
  const [from, to, disk, step] = ["from", "to", "disk", "step"].map((field) => places[fields.indexOf(field)]);
  const fits = places.length === fields.length && to !== undefined;
  return fits ? { from, to, disk, step, directed: true } : undefined;
}
