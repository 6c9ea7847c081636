import { at, range } from "../../engine/position";
import { MAX_DISKS, MAX_PEGS } from "../../engine/puzzle";
import { FROM, FROM_AFTER } from "../words";
import { columnsOf, share, type Column } from "./columns";
import { isLetter, isValue, type Row, type Token } from "./tokens";

/** Which token of a form plays each part in a move. */
export interface Roles extends Partial<Record<"from" | "disk" | "step", number>> {
  readonly to: number;
  /** Whether a word or an arrow gives the direction. */
  readonly directed: boolean;
  /** Whether it names a third peg or counts down, as a trace of the calls does. */
  readonly isCall?: boolean;
}

const isArrow = ({ kind }: Token): boolean => kind === "arrow";

/** How much two columns look like the pegs of a move. Nothing here knows whether a move is legal. */
function pairScore(a: Column, b: Column, columns: readonly Column[], isBare: boolean): number {
  const differ = share(a.values, (value, row) => value !== b.values[row]);
  const markers = new Set([a.marker, b.marker].filter(Boolean)).size;
  if (a.isNumber !== b.isNumber || (differ < 0.5 && markers === 0)) return 0;
  const evidence = ({ alternates, varies, noun, isNumber, values }: Column): number =>
    (alternates ? -2 : varies ? 4 : 0) +
    Number(noun === "peg") +
    (isNumber ? 0 : 1 + share(values, isLetter));
  const touch = columns.indexOf(b) === columns.indexOf(a) + 1;
  // A few bare numbers may alternate by chance. By custom the last two are the pegs, unless a disk comes last.
  const endsInDisk = b.alternates && b.values.slice(0, 3).join() === "1,2,1" && !columns[0]?.alternates;
  const isCustom = isBare && touch && b === columns.at(-1) && differ === 1 && !endsInDisk;
  return 4 + markers * 6 + differ * 8 + evidence(a) + evidence(b) + (isCustom ? 14 : Number(touch));
}

/** The source, if one is named, and the target. */
function pegsAmong(columns: readonly Column[], row: Row, isBare: boolean): (Column | undefined)[] {
  const [best] = columns
    .flatMap((a, place) => columns.slice(place + 1, place + 4).map((b) => [a, b] as const))
    .map(([a, b]) => ({ a, b, score: pairScore(a, b, columns, isBare) }))
    .sort((one, other) => other.score - one.score);
  const target = columns.find(({ marker }) => marker === "to");
  // "Pop 2 from 1" names a disk and a peg.
  const takesDisk = best?.a.alternates && best.b.marker === "from" && !row.some(isArrow);
  if (best?.score && !takesDisk && (!target || (best.a.marker ?? best.b.marker)))
    return best.b.marker === "from" && best.a.marker !== "from" ? [best.b, best.a] : [best.a, best.b];
  if (row.some(({ text }) => FROM.has(text) || FROM_AFTER.has(text))) return [];
  return [undefined, target ?? (row.length === 2 && columns[0]?.alternates ? columns[1] : undefined)];
}

/** Disks are numbered with hardly a gap. */
function mayBeDisk({ values, noun, varies }: Column, row: Row): boolean {
  const [lowest, highest] = [Math.min(...values.map(Number)), Math.max(...values.map(Number))];
  const isTelling = row.every(isValue) || (varies && values.length > 2);
  return noun !== "peg" && isTelling && highest <= Math.min(MAX_DISKS, lowest + new Set(values).size);
}

/**
 * The step and the disk are taken out first, where words or counting show them. The pegs are the likeliest pair
 * of the rest, and a number that is left over may be the disk. `numbered` rows begin like "1." or "1)".
 */
export function inferRoles(rows: readonly Row[], numbered: boolean): Roles | undefined {
  const [row, columns] = [at(rows, 0), columnsOf(rows)];
  const isBare = row.every(({ kind }) => kind === "number");
  const isStep = ({ noun, index, alternates, countsUp, marker }: Column): boolean =>
    noun === "step" ||
    (index === 0 && numbered && !alternates) ||
    (countsUp && columns.length > 2 && noun !== "disk" && !marker && (index === 0 || !isBare));
  const step = columns.find((column) => column.isNumber && isStep(column));
  const others = columns.filter((column) => column !== step);
  // In "No. 1 disk: 1 -> 3" the noun belongs to the number before it.
  const isDisk = ({ noun, index }: Column): boolean => noun === "disk" && row[index + 1]?.kind !== "arrow";
  const hasNoun = ({ noun, varies }: Column): boolean => noun === "disk" || (noun === "count" && varies);
  const named = others.find(isDisk) ?? others.find(hasNoun);
  const isSmall = ({ values }: Column): boolean => share(values, (value) => Number(value) > MAX_PEGS) < 0.5;
  const pegs = others.filter((column) => column !== named && !isDisk(column) && isSmall(column));
  const [from, to] = pegsAmong(pegs, row, isBare);

  const rest = others.filter((column) => column !== from && column !== to);
  const numbers = rest.filter(({ isNumber }) => isNumber);
  const lone = numbers.find((column) => numbers.length === 1 && mayBeDisk(column, row));
  const disk = named ?? numbers.find(({ alternates }) => alternates) ?? lone;
  const directed = (to?.marker ?? from?.marker) !== undefined;
  if (!to || (!from && !disk) || (!directed && numbers.length > 1)) return undefined;
  const hasSpare = !directed && rest.some(({ isNumber, varies }) => !isNumber && (varies || rows.length < 3));
  const isRoute = row.filter(isArrow).length > 1 && row.length > 5;
  const isCall = hasSpare || isRoute || (others.length > 2 && [disk, others[0]].some((n) => n?.countsDown));
  return { from: from?.index, to: to.index, disk: disk?.index, step: step?.index, directed, isCall };
}

/** The roles that the user gave, for a form with as many values. */
export function assignRoles(row: Row, fields: readonly string[]): Roles | undefined {
  const places = range(row.length).filter((index) => isValue(at(row, index)));
  const [from, to, disk, step] = ["from", "to", "disk", "step"].map((field) => places[fields.indexOf(field)]);
  const fits = places.length === fields.length && to !== undefined;
  return fits ? { from, to, disk, step, directed: true } : undefined;
}
