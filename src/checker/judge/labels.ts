import { range } from "../../engine/position";
import { MAX_PEGS } from "../../engine/puzzle";
import { PEG_LETTERS } from "../../formats/notation";
import { labelsIn, nth, type MoveList } from "../list";
import { isLetter } from "../parse/tokens";
import { LETTERS, orderNames, type LabelOrder, type Labels } from "../pegNames";
import type { ReadingSettings } from "../settings";
import { statedSettings } from "./statements";

export const shown = (label: string): string => (isLetter(label) ? label.toUpperCase() : label);

const numberedFrom = (lowest: number): Labels => range(MAX_PEGS).map((peg) => String(peg + lowest));

function orderNumbers(list: MoveList, found: readonly string[], settings: ReadingSettings): LabelOrder {
  if (found.includes("0")) return { labels: numberedFrom(0) };
  if (found.some((label) => Number(label) >= settings.fewestPegs)) return { labels: numberedFrom(1) };
  // Both countings fit. The custom of the form holds only where the given start, or else goal, bears it out.
  const custom = list.firstPeg ?? 1;
  const { from, to } = settings.given;
  const [first, last] = [nth(list, 0), nth(list, list.order.length - 1)];
  const [start, goal] = settings.swap ? [first?.to, last?.from] : [found[0], last?.to];
  const end = from ? start : goal;
  const isBorneOut = (from ?? to)?.includes(PEG_LETTERS[Number(end) - custom] ?? "-");
  return { labels: numberedFrom(custom), rival: isBorneOut ? undefined : numberedFrom(1 - custom) };
}

function knownPegs(list: MoveList, { given, fewestPegs }: ReadingSettings): number {
  return given.pegs ? fewestPegs : Math.max(fewestPegs, Number(statedSettings(list, [], 1).pegs ?? 0));
}

function orderWords(list: MoveList, found: readonly string[], settings: ReadingSettings): LabelOrder {
  const order = orderNames(found, knownPegs(list, settings));
  // S, A, T is a known set, but a list that opens on A, where the task does, may mean that very peg.
  const mayBeOwn = found[0] === "a" && order.labels[0] !== "a" && (settings.given.from ?? "A") === "A";
  return mayBeOwn ? { ...order, rival: ["a", ...order.labels.filter((label) => label !== "a")] } : order;
}

export function orderLabels(list: MoveList, settings: ReadingSettings): LabelOrder {
  if (list.positions) return { labels: LETTERS };
  if (settings.labels) return { labels: settings.labels };
  const found = labelsIn(list.distinct);
  return /\d/.test(found[0] ?? "") ? orderNumbers(list, found, settings) : orderWords(list, found, settings);
}
