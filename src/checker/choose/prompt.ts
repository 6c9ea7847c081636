// When input is piped in, nothing ends a prompt's line, so the list begins in the middle of that line.

import { nth, opensTower } from "../list";
import { parseLines, type Item, type Lines } from "../parse/forms";
import { HEADING } from "../parse/table";
import { isValue, tokenize } from "../parse/tokens";
import type { ReadingSettings } from "../settings";
import type { Passage } from "../text";
import { FROM, PROMPT, SEVERAL, TO } from "../words";

const MAX_PROMPT_LENGTH = 200;
const MAX_PROMPT_LINES = 4;
const LOOK_AHEAD = 400;

/** A line up to its first colon or question mark, where more follows. */
const LEAD = /^[^\n:?]+[:?] *(?=\S)/gm;

const isUsual = (item?: Item): boolean => item?.form.kind === "move" && item.form.count > 1;
const valuesIn = (text: string): number => tokenize(text).filter(isValue).length;

/** The entry, and the next usual move. */
function firstMoves(lines: Lines, entry: number): (Item | undefined)[] {
  const first = nth(lines, entry);
  const next = lines.order.subarray(entry + 1).find((id) => isUsual(lines.distinct[id]));
  return [first, lines.distinct[next ?? -1]];
}

/** Of the lines above the first usual move, the one that may end in a move. */
function promptLine(above: readonly string[]): string {
  const prompt = above.findLast((line) => PROMPT.test(line) && valuesIn(line) > 1);
  return prompt ?? above.findLast((line) => /[\p{L}\d]/u.test(line)) ?? "";
}

/** The line up to each of its words. A bracket or a quote before a word belongs to the move. */
function leadsOf(line: string): string[] {
  const tokens = tokenize(line.slice(0, MAX_PROMPT_LENGTH)).slice(1);
  return tokens.map(({ start }) => line.slice(0, start).replace(/[^\p{L}\d\s:?=>]+$/u, ""));
}

/** Whether it is a known prompt that nothing has answered. */
function isAsked(line: string, lead: string): boolean {
  const asked = PROMPT.exec(line)?.[0].length ?? Infinity;
  return lead.length >= asked && !/\d/.test(lead.slice(asked));
}

/** The list begins after "Disks to move from A to C:", whatever follows on its line. */
function afterTask({ text, begin }: Passage, lines: Lines): number | undefined {
  const firstMove = lines.offsets[lines.order.findIndex((id) => lines.distinct[id]?.form.kind === "move")];
  for (const { 0: lead, index } of text.slice(begin, begin + LOOK_AHEAD).matchAll(LEAD)) {
    const has = (words: ReadonlySet<string>): boolean =>
      tokenize(lead).some((token) => words.has(token.text));
    if (begin + index > (firstMove ?? Infinity)) break;
    if (has(SEVERAL) && has(FROM) && has(TO) && valuesIn(lead) > 1) return begin + index + lead.length;
  }
  return undefined;
}

/** "Moves:" is a label, but "3 disks: A -> C" is all one title. */
function isLabel(lead: string, item?: Item): boolean {
  const isTitle = item?.form.kind === "remark" || item?.form.tone === "aside";
  return /:\s*$/.test(lead) && !isTitle;
}

function gluedMove(
  { text, begin, end }: Passage,
  lines: Lines,
  settings: ReadingSettings,
): number | undefined {
  const below = lines.order.findIndex((id) => isUsual(lines.distinct[id]));
  // With one or two disks no form repeats, and only a known prompt is looked for.
  const hasUsual = below >= 0;
  const preface = text.slice(begin, lines.offsets[below] ?? Math.min(end, begin + MAX_PROMPT_LENGTH));
  const line = promptLine(preface.split("\n").slice(hasUsual ? -MAX_PROMPT_LINES : 0));
  // A title may end in a move too, as in "Hanoi: A -> C", but the moves below it open a tower without it.
  const [usual, next] = firstMoves(lines, below);
  const mayLackMove = below > 0 && !opensTower(usual?.move, next?.move);

  for (const lead of leadsOf(line).filter((one) => mayLackMove || isAsked(line, one))) {
    const offset = begin + preface.lastIndexOf(line) + lead.length;
    const rest = parseLines({ text, begin: offset, end: Math.min(end, offset + LOOK_AHEAD) }, settings);
    if (!rest.ok) continue;
    const first = nth(rest.value, 0);
    const isMove = isUsual(first) || (!hasUsual && first?.form.kind === "move" && first.form.roles?.directed);
    const opens = opensTower(first?.move, firstMoves(rest.value, 0)[1]?.move);
    if (isMove && (opens || isAsked(line, lead) || isLabel(lead, nth(lines, below - 1)))) return offset;
  }
  return undefined;
}

/** Where the list begins, if it shares its line with a prompt. `lines` are the passage's first ones. */
export function afterPrompt(passage: Passage, lines: Lines, settings: ReadingSettings): number | undefined {
  const isTable = lines.distinct.some(({ text }) => text === HEADING);
  return isTable ? undefined : (afterTask(passage, lines) ?? gluedMove(passage, lines, settings));
}
