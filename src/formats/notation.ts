import { range, stacks, towerPeg, type Peg, type Position } from "../engine/position";
import { MAX_DISKS } from "../engine/puzzle";

export const PEG_LETTERS = "ABCDEF";

export function pegLetter(peg: Peg): string {
  return PEG_LETTERS.charAt(peg);
}

/** One peg letter for each disk, smallest first. */
export function makePosition(position: Position): string {
  return position.map(pegLetter).join("");
}

/** As `makePosition`, but one letter for a tower. */
export function makeEndpoint(position: Position): string {
  const peg = towerPeg(position);
  return peg === undefined ? makePosition(position) : pegLetter(peg);
}

/** Folds what Japanese and Chinese keyboards type, full-width digits and letters, into ASCII. */
export function normalize(typed: string): string {
  return typed.normalize("NFKC").trim();
}

export function isStacks(typed: string): boolean {
  return normalize(typed).startsWith("[");
}

/** Each peg's disks from the bottom, as in `[[3,2],[],[1]]`. */
export function parseStacks(typed: string): { position: Position; pegs: number } | undefined {
  const text = normalize(typed).replace(/\s*([[\],])\s*/g, "$1");
  const written = Array.from(text.matchAll(/\[([\d,]*)]/g), ([, disks = ""]) => disks.split(","));
  const count = text.match(/\d+/g)?.length ?? 0;
  if (count === 0 || count > MAX_DISKS) return undefined;
  const position = range(count).map((index) =>
    written.findIndex((stack) => stack.includes(String(index + 1))),
  );
  const pegs = written.length;
  // Only a position that is written back the same has each disk once, and none on a smaller one.
  return !position.includes(-1) && JSON.stringify(stacks(position, pegs)) === text
    ? { position, pegs }
    : undefined;
}

/** A whole number of any size, with or without separators between its groups of three. */
export function parseCount(typed: string): bigint | undefined {
  const text = normalize(typed);
  return /^(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(text) ? BigInt(text.replace(/\D/g, "")) : undefined;
}

export function parseCountBetween(typed: string, min: number, max: number): number | undefined {
  const count = parseCount(typed);
  return count !== undefined && count >= min && count <= max ? Number(count) : undefined;
}
