// When input is piped in, nothing ends a prompt's line, so the list begins in the middle of that line.

import { nth, opensTower } from "../list";
import { parseLines, type Item, type Lines } from "../parse/forms";
import { isValue, tokenize } from "../parse/tokens";
import type { ReadingSettings } from "../settings";
import type { Passage } from "../text";
import { PROMPT } from "../words";

const MAX_PROMPT_LENGTH = 200;
const LOOK_AHEAD = 400;

const isUsual = (item?: Item): boolean => item?.form.kind === "move" && item.form.count > 1;

/** Where the first move is, if it shares its line with a prompt. `lines` are the passage's first ones. */
export function afterPrompt(
  { text, begin, end }: Passage,
  lines: Lines,
  settings: ReadingSettings,
): number | undefined {
  const below = lines.order.findIndex((id) => isUsual(lines.distinct[id]));
  // With one or two disks no form repeats, and only a known prompt is looked for.
  const above = text
    .slice(begin, lines.offsets[below] ?? Math.min(end, begin + MAX_PROMPT_LENGTH))
    .split("\n");
  const line =
    above.slice(below < 0 ? 0 : -4).findLast((one) => PROMPT.test(one) && tokenize(one).filter(isValue)[1]) ??
    above.findLast((one) => /[\p{L}\d]/u.test(one)) ??
    "";
  const start = begin + above.join("\n").lastIndexOf(line);
  const asked = PROMPT.exec(line)?.[0].length ?? Infinity;
  // A title may end in a move too, as in "Hanoi: A -> C", but the moves below it open a tower without it.
  const mayLackMove = below > 0 && !opensTower(nth(lines, below)?.move, nth(lines, below + 1)?.move);
  for (const token of tokenize(line.slice(0, MAX_PROMPT_LENGTH)).slice(1)) {
    // A bracket or a quote before the word belongs to the move.
    const lead = line.slice(0, token.start).replace(/[^\p{L}\d\s:?=>]+$/u, "");
    const offset = start + lead.length;
    const isAsked = lead.length >= asked && !/\d/.test(lead.slice(asked));
    if (!isAsked && !mayLackMove) continue;
    const rest = parseLines({ text, begin: offset, end: Math.min(end, offset + LOOK_AHEAD) }, settings);
    const [first, second] = rest.ok ? [nth(rest.value, 0), nth(rest.value, 1)] : [];
    const isMove = isUsual(first) || (below < 0 && first?.form.kind === "move" && first.form.roles?.directed);
    const isLabel = /:\s*$/.test(lead) && nth(lines, below - 1)?.form.kind !== "remark";
    if (isMove && (isAsked || isLabel || opensTower(first?.move, second?.move))) return offset;
  }
  return undefined;
}
