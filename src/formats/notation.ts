import { towerPeg, type Peg, type Position } from "../engine/position";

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

/** A whole number of any size, with or without separators between its groups of three. */
export function parseCount(typed: string): bigint | undefined {
  const text = normalize(typed);
  return /^(\d+|\d{1,3}([,_ ]\d{3})+)$/.test(text) ? BigInt(text.replace(/\D/g, "")) : undefined;
}

export function parseCountBetween(typed: string, min: number, max: number): number | undefined {
  const count = parseCount(typed);
  return count !== undefined && count >= min && count <= max ? Number(count) : undefined;
}
