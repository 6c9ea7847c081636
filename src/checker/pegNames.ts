// The order of pegs that their names give, for moves and for printed stacks alike.

import { range } from "../engine/position";
import { MIN_PEGS } from "../engine/puzzle";
import { PEG_LETTERS } from "../formats/notation";
import { FROM, PEG_INITIALS, PEG_NAMES, TO, VIA } from "./words";

/** A list's label for each peg, from the left. It is "" for a peg that the list never names. */
export type Labels = readonly string[];

export interface LabelOrder {
  readonly labels: Labels;
  /** Another order or counting that the labels allow. */
  readonly rival?: Labels;
}

const ALPHABETS: readonly Labels[] = [
  ...[PEG_LETTERS.toLowerCase(), ...PEG_INITIALS].map((letters) => letters.split("")),
  ["i", "ii", "iii"],
];

/** Known names take their places, and the others fill the gaps in order of appearance. */
function byName(found: readonly string[]): LabelOrder {
  const among = (words?: ReadonlySet<string>): string | undefined => found.find((label) => words?.has(label));
  const known = [FROM, VIA, TO].map((markers, peg) => among(PEG_NAMES[peg]) ?? among(markers));
  const unknown = found.filter((label) => !known.includes(label));
  // A lone stranger among three known names is a slip, not a fourth peg.
  if (unknown.length === 1 && known.every((label) => label !== undefined)) return { labels: known };
  const places = known.toSpliced(2, 0, ...range(Math.max(0, found.length - MIN_PEGS)).map(() => undefined));
  const open = range(places.length).filter((peg) => places[peg] === undefined);
  const labels = places.map((label, peg) => label ?? unknown[open.indexOf(peg)] ?? "");
  if (unknown.length === 0 || open.length < 2) return { labels };
  const [a = 0, b = 0] = open.slice(-2);
  return { labels, rival: labels.with(a, labels[b] ?? "").with(b, labels[a] ?? "") };
}

/** `found` are letters or words, in order of appearance. */
export function orderNames(found: readonly string[]): LabelOrder {
  const covers = (labels: Labels): boolean => found.every((label) => labels.includes(label));
  const hasThree = (labels: Labels): boolean => labels.slice(0, 3).every((label) => found.includes(label));
  const labels = ALPHABETS.find(covers) ?? ALPHABETS.find(hasThree);
  if (labels) return { labels };
  const sorted = found.toSorted();
  const areConsecutive = found.length >= MIN_PEGS && "abcdefghijklmnopqrstuvwxyz".includes(sorted.join(""));
  return areConsecutive ? { labels: sorted } : byName(found);
}
