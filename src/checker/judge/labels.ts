import { range } from "../../engine/position";
import { MAX_PEGS } from "../../engine/puzzle";
import { PEG_LETTERS } from "../../formats/notation";
import { labelsIn, nth, type MoveList } from "../list";
import { isLetter } from "../parse/tokens";
import { orderNames, type LabelOrder, type Labels } from "../pegNames";
import type { ReadingSettings } from "../settings";

export const shown = (label: string): string => (isLetter(label) ? label.toUpperCase() : label);

const numberedFrom = (lowest: number): Labels => range(MAX_PEGS).map((peg) => String(peg + lowest));

function orderNumbers(list: MoveList, found: readonly string[], settings: ReadingSettings): LabelOrder {
  if (found.includes("0")) return { labels: numberedFrom(0) };
  if (found.some((label) => Number(label) >= settings.fewestPegs)) return { labels: numberedFrom(1) };
  // Both countings fit. The custom of the form holds only where the given start, or else goal, bears it out.
  const custom = list.firstPeg ?? 1;
  const { from, to } = settings.given;
  const end = from ? found[0] : nth(list, list.order.length - 1)?.to;
  const isBorneOut = (from ?? to)?.includes(PEG_LETTERS[Number(end) - custom] ?? "-");
  return { labels: numberedFrom(custom), rival: isBorneOut ? undefined : numberedFrom(1 - custom) };
}

export function orderLabels(list: MoveList, settings: ReadingSettings): LabelOrder {
  if (settings.labels && !list.positions) return { labels: settings.labels };
  const found = labelsIn(list.distinct);
  return /\d/.test(found[0] ?? "") ? orderNumbers(list, found, settings) : orderNames(found);
}
