import { at, range } from "../../engine/position";
import { MAX_DISKS, MAX_PEGS } from "../../engine/puzzle";
import type { WrittenMove } from "../list";
import { FROM, FROM_AFTER, TO, TO_AFTER } from "../words";
import { areLikeSources, columnsOf, share, type Column } from "./columns";
import { isBare, isLetter, isValue, type Row, type Token } from "./tokens";

/** Which token of a form plays each part in a move. */
export interface Roles extends Partial<Record<"from" | "disk" | "step", number>> {
  readonly to: number;
  /** Whether a word or an arrow marks one of its pegs as a source or a target. */
  readonly directed: boolean;
  /** Whether those marks leave no doubt of the direction, as they do in "put on C whatever is on A". */
  readonly isPointed?: boolean;
  /** Whether a word says which number is the disk. */
  readonly namesDisk?: boolean;
  /** Whether its words give no direction and two pegs always come in the same order, as in "between A and C". */
  readonly namesPair?: boolean;
  /** Whether it names a third peg or counts down, as a trace of the calls does. */
  readonly isCall?: boolean;
}

/** The words before a move's route and after it, short of any that say from where or to where. */
function wordsAround(row: Row, pegs: readonly number[]): string[] {
  const upTo = (tokens: Row, markers: ReadonlySet<string>): Row => {
    const end = tokens.findIndex(({ kind, text }) => kind !== "name" && markers.has(text));
    return end < 0 ? tokens : tokens.slice(0, end);
  };
  const before = upTo(row.slice(0, Math.min(...pegs)), FROM);
  const after = upTo(row.slice(Math.max(...pegs) + 1), TO);
  return [...before, ...after].flatMap(({ kind, text }) =>
    kind === "number" || TO_AFTER.has(text) ? [] : text,
  );
}

export function moveIn(row: Row, { from, to, disk }: Omit<Roles, "directed">): WrittenMove {
  return {
    words: disk === undefined ? wordsAround(row, [from ?? to, to]) : undefined,
    from: from === undefined ? from : at(row, from).text,
    to: at(row, to).text,
    disk: disk === undefined ? disk : Number(at(row, disk).text),
  };
}

const isArrow = ({ kind }: Token): boolean => kind === "arrow";

/** How much a column looks like a peg: it varies, but not in the smallest disk's rhythm. */
function pegScore({ alternates, varies, noun, isNumber, values }: Column): number {
  const variation = alternates ? -2 : varies ? 4 : 0;
  const lettering = isNumber ? 0 : 1 + share(values, isLetter);
  return variation + Number(noun === "peg") + lettering;
}

/** A few numbers may alternate by chance. With no word to tell, the last two are the pegs, unless a disk comes last. */
function areCustomary(a: Column, b: Column, columns: readonly Column[]): boolean {
  const endsInDisk = b.alternates && b.values.slice(0, 3).join() === "1,2,1" && !columns[0]?.alternates;
  const areUnmarked = columns.every(({ isNumber, marker, noun }) => isNumber && !marker && !noun);
  return areUnmarked && a === columns.at(-2) && b === columns.at(-1) && !endsInDisk;
}

/** How much two columns look like the pegs of a move. Nothing here knows whether a move is legal. */
function pairScore(a: Column, b: Column, columns: readonly Column[]): number {
  const differ = share(a.values, (value, row) => value !== b.values[row]);
  const markers = new Set([a.marker, b.marker].filter(Boolean)).size;
  // A faulty list may leave a disk on its peg now and then, and a short one once.
  const mostlyDiffer = differ >= (a.values.length < 3 ? 1 : Math.min(0.8, 1 - 1.5 / a.values.length));
  if (a.isNumber !== b.isNumber || (!mostlyDiffer && markers === 0)) return 0;
  const touch = columns.indexOf(b) === columns.indexOf(a) + 1;
  const placing = mostlyDiffer && areCustomary(a, b, columns) ? 14 : Number(touch);
  const likeness = isLetter(at(a.values, 0)) === isLetter(at(b.values, 0)) ? 4 : 2;
  return markers * 6 + differ * 8 + pegScore(a) + pegScore(b) + placing + likeness;
}

function likeliestPair(columns: readonly Column[]): readonly [Column, Column] | undefined {
  const pairs = columns.flatMap((a, place) =>
    columns.slice(place + 1, place + 4).map((b) => [a, b] as const),
  );
  const scored = pairs.map((pair) => ({ pair, score: pairScore(...pair, columns) }));
  return scored.filter(({ score }) => score !== 0).sort((one, other) => other.score - one.score)[0]?.pair;
}

/** The source, if one is named, and the target. */
function pegsAmong(columns: readonly Column[], row: Row): { from?: Column; to?: Column } {
  const [a, b] = likeliestPair(columns) ?? [];
  const target = columns.find(({ marker }) => marker === "to");
  // "Pop 2 from 1" names a disk and a peg.
  const takesDisk = a?.alternates && !a.marker && b?.marker === "from" && !row.some(isArrow);
  if (a && b && !takesDisk && (!target || (a.marker ?? b.marker)))
    return b.marker === "from" && a.marker !== "from" ? { from: b, to: a } : { from: a, to: b };
  if (row.some(({ text }) => FROM.has(text) || FROM_AFTER.has(text))) return {};
  return { to: target ?? (row.length === 2 && columns[0]?.alternates ? columns[1] : undefined) };
}

/** `isNumbered` rows begin like "1." or "1)". */
function stepAmong(columns: readonly Column[], row: Row, isNumbered: boolean): Column | undefined {
  const areNumbers = row.every(({ kind }) => kind === "number");
  function isStep({ noun, index, alternates, countsUp, marker }: Column): boolean {
    if (noun === "step" || (index === 0 && isNumbered && !alternates)) return true;
    return countsUp && columns.length > 2 && noun !== "disk" && !marker && (index === 0 || !areNumbers);
  }
  return columns.find((column) => column.isNumber && isStep(column));
}

/** In "No. 1 disk: 1 -> 3" the noun belongs to the number before it. */
function isCalledDisk({ noun, index }: Column, row: Row): boolean {
  return noun === "disk" && row[index + 1]?.kind !== "arrow";
}

/** In "move disk 1 -> 3" the number after the noun may be the source. */
function isSource({ index, values }: Column, columns: readonly Column[], row: Row): boolean {
  const target = columns.at(-1);
  if (row[index + 1]?.kind !== "arrow" || !target?.isNumber || columns.at(-2)?.index !== index) return false;
  return values.length > 2 && areLikeSources(values, target.values);
}

function namedDisk(columns: readonly Column[], row: Row): Column | undefined {
  const hasNoun = ({ noun, varies }: Column): boolean => noun === "disk" || (noun === "count" && varies);
  const mayBeDisk = (column: Column): boolean => hasNoun(column) && !isSource(column, columns, row);
  return columns.find((column) => isCalledDisk(column, row)) ?? columns.find(mayBeDisk);
}

/** Of the numbers that are left over. Disks are numbered with hardly a gap. */
function unnamedDisk(numbers: readonly Column[], row: Row): Column | undefined {
  const [only, second] = numbers;
  const alternating = numbers.find(({ alternates }) => alternates);
  if (alternating || !only || second || only.noun === "peg") return alternating;
  const values = only.values.map(Number);
  const isTelling = row.every(isValue) || (only.varies && values.length > 2);
  const isDense = Math.max(...values) <= Math.min(MAX_DISKS, Math.min(...values) + new Set(values).size);
  return isTelling && isDense ? only : undefined;
}

/** A third peg, as a call names it. A name that never changes is one only right beside the other two. */
function isSpare({ isNumber, varies, values, index }: Column, to: Column, from?: Column): boolean {
  return !isNumber && (varies || values.length < 3 || index === to.index + 1 || index + 1 === from?.index);
}

/** Moves come back to every peg, where pairs in a fixed order never end in the first. */
function areInFixedOrder(from: Column, to: Column): boolean {
  return from.values.length > 2 && from.values.some((source) => !to.values.includes(source));
}

/**
 * The step and the disk are taken out first, where words or counting show them. The pegs are the likeliest pair
 * of the rest, and a number that is left over may be the disk.
 */
export function inferRoles(rows: readonly Row[], isNumbered: boolean): Roles | undefined {
  const row = at(rows, 0);
  const columns = columnsOf(rows);
  const step = stepAmong(columns, row, isNumbered);
  const others = columns.filter((column) => column !== step);
  const named = namedDisk(others, row);
  const isSmall = ({ values }: Column): boolean => share(values, (value) => Number(value) > MAX_PEGS) < 0.5;
  const pegs = others.filter((column) => column !== named && !isCalledDisk(column, row) && isSmall(column));
  const { from, to } = pegsAmong(pegs, row);

  const rest = others.filter((column) => column !== from && column !== to);
  const numbers = rest.filter(({ isNumber }) => isNumber);
  const disk = named ?? unnamedDisk(numbers, row);
  const directed = (to?.marker ?? from?.marker) !== undefined;
  if (!to || (!from && !disk) || (!directed && numbers.length > 1)) return undefined;

  const hasSpare = !directed && rest.some((column) => isSpare(column, to, from));
  const isRoute = row.filter(isArrow).length > 1 && row.length > 5;
  const countsDown = others.length > 2 && [disk, others[0]].some((column) => column?.countsDown);
  return {
    from: from?.index,
    to: to.index,
    disk: disk?.index,
    step: step?.index,
    directed,
    isPointed: from?.marker === "from" || (to.marker === "to" && from?.marker !== "to"),
    namesDisk: !!named,
    namesPair: !directed && !disk && !!from && areInFixedOrder(from, to) && !isBare(row),
    isCall: hasSpare || isRoute || countsDown,
  };
}

/** The roles that the user gave, for a form with as many values. */
export function assignRoles(row: Row, fields: readonly string[]): Roles | undefined {
  const places = range(row.length).filter((index) => isValue(at(row, index)));
  const [from, to, disk, step] = ["from", "to", "disk", "step"].map((field) => places[fields.indexOf(field)]);
  const fits = places.length === fields.length && to !== undefined;
  return fits ? { from, to, disk, step, directed: true, isPointed: true } : undefined;
}
