import { range } from "../../engine/position";
import { MAX_PEGS, MIN_PEGS } from "../../engine/puzzle";
import { PEG_LETTERS } from "../../formats/notation";
import { labelsIn, nth, type MoveList } from "../list";
import { isLetter } from "../parse/tokens";
import type { ReadingSettings } from "../settings";
import { FROM, PEG_INITIALS, PEG_NAMES, TO, VIA } from "../words";

/** A list's label for each peg, from the left. It is "" for a peg that the list never names. */
export type Labels = readonly string[];

export interface LabelOrder {
  readonly labels: Labels;
  /** Another order or counting that the labels allow. */
  readonly rival?: Labels;
}

export const shown = (label: string): string => (isLetter(label) ? label.toUpperCase() : label);

const ALPHABET = PEG_LETTERS.toLowerCase().split("");
const numberedFrom = (lowest: number): Labels => range(MAX_PEGS).map((peg) => String(peg + lowest));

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

export function orderLabels(list: MoveList, settings: ReadingSettings): LabelOrder {
  if (settings.labels && !list.positions) return { labels: settings.labels };
  const found = labelsIn(list.distinct);
  const [first = "a"] = found;
  if (/\d/.test(first)) {
    if (found.includes("0")) return { labels: numberedFrom(0) };
    if (found.some((label) => Number(label) >= settings.fewestPegs)) return { labels: numberedFrom(1) };
    // Both countings fit. The custom of the form holds only where the given start, or else goal, bears it out.
    const custom = list.firstPeg ?? 1;
    const { from, to } = settings.given;
    const end = from ? first : nth(list, list.order.length - 1)?.to;
    const isBorneOut = (from ?? to)?.includes(PEG_LETTERS[Number(end) - custom] ?? "-");
    return { labels: numberedFrom(custom), rival: isBorneOut ? undefined : numberedFrom(1 - custom) };
  }
  const covers = (labels: Labels): boolean => found.every((label) => labels.includes(label));
  const hasThree = (labels: Labels): boolean => labels.slice(0, 3).every((label) => found.includes(label));
  const alphabets = [ALPHABET, ...PEG_INITIALS.map((initials) => initials.split("")), ["i", "ii", "iii"]];
  const labels = alphabets.find(covers) ?? alphabets.find(hasThree);
  if (labels) return { labels };
  const sorted = found.toSorted();
  return "abcdefghijklmnopqrstuvwxyz".includes(sorted.join("")) && found.length >= MIN_PEGS
    ? { labels: sorted }
    : byName(found);
}
