// What the text around a list says of its puzzle.

import type { Position } from "../../engine/position";
import { MIN_PEGS } from "../../engine/puzzle";
import { makeEndpoint, pegLetter } from "../../formats/notation";
import type { PuzzleSettings } from "../../formats/puzzle";
import { nth, type MoveList } from "../list";
import type { Labels } from "../pegNames";
import { snapshotsIn } from "../positions/snapshots";
import { isSpread } from "../positions/stacks";
import { claimsIn, contextOf, type Context, type Excerpt } from "./context";
import { mentionIn, statedCounts } from "./counts";

const PEG = String.raw`[ *"'(]{0,4}(?:(?:peg|rod|pole|tower) )?(\w+)[*"')]{0,3}`;
const FIELD = String.raw`(?: (?:peg|rod|pole|tower))?[*" ]{0,3}(?:[:=]|\bis\b)${PEG}(?= ?(?:[;.)]|,(?! ?\d)|\r?$|using|via))`;
const START = new RegExp(String.raw`\b(?:source|start)${FIELD}`, "im");
const GOAL = new RegExp(String.raw`\b(?:goal|target|destination)${FIELD}`, "im");
const WHOLE_TOWER = /\bmove (?:all (?:the )?dis[ck]s|the (?:whole |entire )?(?:tower|stack))/i;
const ROUTE = new RegExp(String.raw`(?:(?:\bfrom|\bvon|从)${PEG} ?)?(?:\bto\b|\bnach|移?动?到)${PEG}`, "i");

function printedStart({ text }: Excerpt, needed: number): { start: Position; pegs: number } | undefined {
  for (const { position: start, pegs, offsets } of snapshotsIn({ text, begin: 0, end: text.length })) {
    // "1 | |" may be the top of a drawing.
    const isTop = start?.length === 1 && needed > 1;
    if (start && !isSpread(start) && !isTop && /\d/.test(text.slice(offsets[0]))) return { start, pegs };
  }
  return undefined;
}

/** The labels in a sentence such as "Move all disks from A to B", or one that names every disk of the puzzle. */
function statedRoute({ before, among }: Context, disks?: number): (string | undefined)[] {
  function isTask(claim: Excerpt): boolean {
    if (WHOLE_TOWER.test(claim.text)) return !WHOLE_TOWER.test(among);
    return /from|von|从/i.test(claim.text) && disks !== undefined && mentionIn(claim)?.value === disks;
  }
  const task = claimsIn(before).findLast(isTask)?.text ?? "";
  return ROUTE.exec(task.replace(/.*?(?=move|dis[ck]s)/i, ""))?.slice(1) ?? [];
}

/** Some programs print the position that a move leads to before the move itself. */
function isBeforeFirstMove(position: Position, list: MoveList, labels: Labels): boolean {
  const move = nth(list, 0);
  const arePegsInOrder = /^[a01]$/.test(labels[0] ?? "");
  return arePegsInOrder && position[(move?.disk ?? 1) - 1] !== labels.indexOf(move?.to ?? "-");
}

/** `needed` is the fewest disks that the moves could be of. */
export function statedSettings(list: MoveList, labels: Labels, needed: number): PuzzleSettings {
  const context = contextOf(list);
  const { before, among } = context;
  const printed = list.positions ?? printedStart(before, needed);
  const counts = statedCounts(list, needed, context);
  const disks = printed?.start.length ?? counts.disks?.value;
  const pegs = printed?.pegs ?? counts.pegs?.value ?? MIN_PEGS;

  const letterOf = (label = "-"): string => pegLetter(labels.indexOf(label.toLowerCase()));
  const field = (pattern: RegExp): string =>
    pattern.test(among) ? "" : letterOf(pattern.exec(before.text)?.[1]);
  const [from, to] = statedRoute(context, disks);
  const isStartPrinted = printed && isBeforeFirstMove(printed.start, list, labels);
  const settings = {
    disks: String(disks ?? ""),
    pegs: pegs > MIN_PEGS ? String(pegs) : "",
    from: isStartPrinted ? makeEndpoint(printed.start) : field(START) || letterOf(from),
    to: field(GOAL) || letterOf(to),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
}
