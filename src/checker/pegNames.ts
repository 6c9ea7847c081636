// The order of pegs that their names give, for moves and for printed stacks alike.

import { range } from "../engine/position";
import { MIN_PEGS } from "../engine/puzzle";
import { PEG_LETTERS } from "../formats/notation";
import { isLetter } from "./parse/tokens";
import { FROM, PEG_INITIALS, PEG_NAMES, TO, VIA } from "./words";

/** A list's label for each peg, from the left. It is "" for a peg that the list never names. */
export type Labels = readonly string[];

export interface LabelOrder {
  readonly labels: Labels;
  /** Another order or counting that the labels allow. */
  readonly rival?: Labels;
}

export const LETTERS: Labels = PEG_LETTERS.toLowerCase().split("");
const KNOWN_SETS: readonly Labels[] = [
  ...PEG_INITIALS.map((letters) => letters.split("")),
  ["i", "ii", "iii"],
];
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** The name that means the left, the middle and the right peg. A letter such as "a" is no word for "to" here. */
function byMeaning(found: readonly string[]): (string | undefined)[] {
  const words = found.filter((label) => !isLetter(label));
  const among = (names?: ReadonlySet<string>): string | undefined => words.find((word) => names?.has(word));
  return [FROM, VIA, TO].map((markers, peg) => among(PEG_NAMES[peg]) ?? among(markers));
}

/** A peg's own letter and known names take their places, and the others fill the gaps in order of appearance. */
function byName(found: readonly string[], pegs: number): LabelOrder {
  const meant = byMeaning(found);
  // A lone stranger among three known names is a slip, not a fourth peg.
  if (found.length === MIN_PEGS + 1 && meant.every((label) => label !== undefined)) return { labels: meant };
  const places = meant
    .toSpliced(2, 0, ...range(pegs - MIN_PEGS).map(() => undefined))
    .map((word, peg) => found.find((label) => label === LETTERS[peg]) ?? word);
  const unknown = found.filter((label) => !places.includes(label));
  const open = range(pegs).filter((peg) => places[peg] === undefined);
  const labels = places.map((label, peg) => label ?? unknown[open.indexOf(peg)] ?? "");
  if (unknown.length === 0 || open.length < 2) return { labels };
  const [a = 0, b = 0] = open.slice(-2);
  return { labels, rival: labels.with(a, labels[b] ?? "").with(b, labels[a] ?? "") };
}

/** `found` are letters or words, in order of appearance. Three of them are three pegs, unless more are known of. */
export function orderNames(found: readonly string[], knownPegs = MIN_PEGS): LabelOrder {
  const pegs = Math.max(knownPegs, found.length);
  const letters = pegs > MIN_PEGS ? LETTERS : LETTERS.slice(0, MIN_PEGS);
  // A is A, unless it is one of a whole set such as S, A, D. From A to C by way of S is none.
  const isLettered = found[0] === "a" && (found.length < MIN_PEGS || found.includes("c"));
  const sets = isLettered ? [letters] : [letters, ...KNOWN_SETS];
  const covers = (labels: Labels): boolean => found.every((label) => labels.includes(label));
  const hasThree = (labels: Labels): boolean => labels.slice(0, 3).every((label) => found.includes(label));
  const set = sets.find(covers) ?? sets.find(hasThree);
  if (set) return { labels: set };

  const named = byName(found, pegs);
  const sorted = found.toSorted();
  if (found.length < MIN_PEGS || !ALPHABET.includes(sorted.join(""))) return named;
  // B, C and D may be the pegs from left to right, though two of them have another's letter.
  return found.some((label) => letters.includes(label))
    ? { labels: named.labels, rival: sorted }
    : { labels: sorted };
}
