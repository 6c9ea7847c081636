// Step 1, where no answer is marked: the list is the last whole attempt.

import { at } from "../../engine/position";
import { stepAt, type Form, type Lines } from "./forms";
import { nth, opensTower, sameMove, type WrittenMove } from "./list";
import { EXAMPLE, GAP } from "./words";

/** Moves with nothing between them but what a program prints all the time. */
interface Block {
  readonly first: number;
  readonly form: Form;
  /** Its first few moves. */
  readonly opening: WrittenMove[];
  last: number;
  count: number;
}

/** Blocks joined, with where they leave the smallest disk, and whether its turn has come again. */
type Attempt = Block & { readonly smallestOn?: string; readonly isDue: boolean };
type Relation = "more" | "new" | "quote";

const OPENING = 64;
const MAX_LEAD_LENGTH = 300;
const FRESH_START = /final (?:answer|solution|list)|(?:start|try)(?:ing)? (?:over|again)|最终答案|最終的な/i;
const CORRECTION =
  /\b(?:wait|actually|oops|sorry|mistake|wrong|correct\w*|redo|restart|instead|attempt|revised|answer|shorter|better)\b|修正|訂正|やり直|重新|更正|不对/i;

function blocksOf({ order: ids, distinct: items }: Lines): Block[] {
  const most = items.reduce((count, { form }) => Math.max(count, form.kind === "move" ? form.count : 0), 0);
  const blocks: Block[] = [];
  let block: Block | undefined;
  ids.forEach((id, entry) => {
    const { form, move } = at(items, id);
    if (!move || form.kind !== "move") {
      if (form.count < 4 || (form.shape ? form.count * 3 : form.count + 1) < most) block = undefined;
      return;
    }
    if (!block || (form !== block.form && form.streak > 1 && block.form.streak > 1))
      blocks.push((block = { first: entry, form, opening: [], last: entry, count: 0 }));
    if (block.count++ < OPENING) block.opening.push(move);
    block.last = entry;
  });
  return blocks;
}

/** Follows the smallest disk through a block. In a list with no numbers, it is the top of wherever it is. */
function played(lines: Lines, block: Block, before?: Attempt): Attempt {
  const [start] = block.opening;
  let [smallestOn, isDue] = [before ? before.smallestOn : start?.disk ? undefined : start?.from, false];
  for (let entry = block.first; entry <= block.last; entry++) {
    const { move, form } = nth(lines, entry) ?? {};
    if (!move || form?.kind !== "move") continue;
    isDue = move.disk === undefined ? move.from !== smallestOn : move.disk > 1;
    if (!isDue) smallestOn = move.to;
  }
  const opening = [...(before?.opening ?? []), ...block.opening].slice(0, OPENING);
  const count = (before?.count ?? 0) + block.count;
  return { ...(before ?? block), opening, count, last: block.last, smallestOn, isDue };
}

/** What a block is to the attempt before it: more of it, a new attempt, or a quotation from it. */
function relation(lines: Lines, attempt: Attempt, block: Block, fromTower: boolean): Relation {
  const [begin, end] = [at(lines.offsets, attempt.last + 1), at(lines.offsets, block.first)];
  const lead = lines.text.slice(Math.max(begin, end - MAX_LEAD_LENGTH), end).trimEnd();
  const [lastLine, firstLine] = [lead.slice(lead.lastIndexOf("\n") + 1), nth(lines, block.first)?.text ?? ""];
  const [start, first, second] = [at(attempt.opening, 0), at(block.opening, 0), block.opening[1]];
  if (stepAt(lines, block.first) === stepAt(lines, attempt.last) + 1 || GAP.test(lastLine)) return "more";
  if (block.count < attempt.count && EXAMPLE.test(lastLine + firstLine)) return "quote";
  if (!second) return "more";
  const hasOtherLabels = /\d/.test(start.to) !== /\d/.test(first.to);
  if (block.count > 2 && (FRESH_START.test(lead) || hasOtherLabels)) return "new";

  // No shortest way makes the same moves twice running, but its parts do open as the whole does.
  const isAlike = block.opening.every((move, index) => sameMove(move, attempt.opening[index] ?? move));
  if (isAlike && block.count >= attempt.count && (attempt.count > 1 || block.form !== attempt.form))
    return "new";
  const isCorrection = CORRECTION.test(lead);
  const isFromStart = first.from === start.from || isCorrection || attempt.count < 3;
  const opens = fromTower && opensTower(first, second) && isFromStart;
  if (!(opens || isAlike) || (attempt.isDue && attempt.smallestOn === (first.from ?? ""))) return "more";
  if (isCorrection || (!isAlike && block.count * 2 > attempt.count) || attempt.count < 3) return "new";
  const isWhole = Number.isInteger(Math.log2(attempt.count + 1));
  return isWhole || (isAlike && block.form !== attempt.form) ? "quote" : "more";
}

/** The entries from the end of any earlier attempt up to whatever only quotes the last one. */
export function lastAttempt(lines: Lines, fromTower: boolean): Record<"preface" | "begin" | "end", number> {
  let attempt: Attempt | undefined;
  let [preface, begin, end] = [0, 0, lines.order.length];
  for (const block of blocksOf(lines)) {
    const role = attempt ? relation(lines, attempt, block, fromTower) : "more";
    if (role === "quote") end = Math.min(end, block.first);
    // After a quotation, the list goes on only in its own form.
    if (role === "quote" || (role === "more" && end < block.first && attempt?.form !== block.form)) continue;
    if (attempt && role === "new") begin = attempt.last + 1;
    // A lone line that read as a move may still state the task.
    if (role === "new" && attempt?.count !== 1) preface = begin;
    [attempt, end] = [played(lines, block, role === "more" ? attempt : undefined), lines.order.length];
  }
  return { preface, begin, end };
}
