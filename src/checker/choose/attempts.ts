// Where no answer is marked, the list is the last whole attempt.

import { at } from "../../engine/position";
import type { PuzzleSettings } from "../../formats/puzzle";
import { mentionedDisks } from "../judge/statements";
import { isTowerLength, nth, opensTower, sameMove, type WrittenMove } from "../list";
import { stepAt, type Form, type Lines } from "../parse/forms";
import { EXAMPLE, GAP, GOES_ON } from "../words";

/** The lines from the end of any earlier attempt up to whatever only quotes this one. */
export interface Attempt extends Lines {
  /** Where the text that introduces it begins. */
  readonly preface: number;
}

/** Moves with nothing between them but what a program prints all the time. An attempt is such blocks joined. */
interface Block {
  readonly first: number;
  readonly form: Form;
  /** Up to `MAX_COMPARED` of them. */
  readonly moves: WrittenMove[];
  last: number;
  count: number;
  /** Where its moves leave the smallest disk, and whether that disk's turn has come again. */
  smallestOn?: string;
  isDue?: boolean;
}

const MAX_COMPARED = 256;
const MAX_LEAD_LENGTH = 300;
const FRESH_START = /final (?:answer|solution|list)|(?:start|try)(?:ing)? (?:over|again)|最终答案|最終的な/i;
const CORRECTION =
  /\b(?:wait|actually|oops|sorry|mistake|wrong|correct\w*|redo|restart|instead|attempt|revised|answer|shorter|better)\b|修正|訂正|やり直|重新|更正|不对/i;

const newBlock = (first: number, form: Form): Block => ({ first, form, moves: [], last: first, count: 0 });

/** In a list with no numbers, the smallest disk is the first to move, and the top of wherever it is. */
function extend(block: Block, move: WrittenMove, entry: number): void {
  block.isDue = move.disk === undefined ? block.count > 0 && move.from !== block.smallestOn : move.disk > 1;
  if (!block.isDue) block.smallestOn = move.to;
  if (block.count++ < MAX_COMPARED) block.moves.push(move);
  block.last = entry;
}

function blocksOf({ order, distinct }: Lines): Block[] {
  const most = distinct.reduce(
    (count, { form }) => Math.max(count, form.kind === "move" ? form.count : 0),
    0,
  );
  const blocks: Block[] = [];
  let block: Block | undefined;
  order.forEach((id, entry) => {
    const { form, move } = at(distinct, id);
    if (move && form.kind === "move") {
      if (!block || (form !== block.form && form.streak > 1 && block.form.streak > 1))
        blocks.push((block = newBlock(entry, form)));
      extend(block, move, entry);
    } else if (form.count < 4 || (form.shape ? form.count * 3 : form.count + 1) < most) block = undefined;
  });
  return blocks;
}

/** What a block is to the attempt before it: more of it, a new attempt, or an example or a quotation. */
function relation(
  lines: Lines,
  attempt: Block,
  block: Block,
  given: PuzzleSettings,
): "more" | "new" | "quote" {
  const [begin, end] = [at(lines.offsets, attempt.last + 1), at(lines.offsets, block.first)];
  const lead = lines.text.slice(Math.max(begin, end - MAX_LEAD_LENGTH), end).trimEnd();
  const title = lead.slice(lead.lastIndexOf("\n") + 1);
  const [start, first, second] = [at(attempt.moves, 0), at(block.moves, 0), block.moves[1]];
  const isShorter = block.count < attempt.count;
  if (stepAt(lines, block.first) === stepAt(lines, attempt.last) + 1 || GAP.test(title)) return "more";
  if (isShorter && EXAMPLE.test(title + (nth(lines, block.first)?.text ?? ""))) return "quote";
  if (mentionedDisks(title) > Number(given.disks)) return "quote";
  const hasOtherLabels = /\d/.test(start.to) !== /\d/.test(first.to);
  if (block.count > 2 && (FRESH_START.test(lead) || hasOtherLabels)) return "new";

  const standsAt = (place: number): boolean =>
    block.moves.every((move, index) =>
      sameMove(move, attempt.moves[place + index] ?? (place ? undefined : move)),
    );
  const isAlike = !!second && standsAt(0);
  // No shortest way makes the same moves twice running, but its parts do open as the whole does.
  if (isAlike && !isShorter) return "new";
  if (attempt.isDue && attempt.smallestOn === (first.from ?? "")) return "more";
  const isCorrection = CORRECTION.test(lead) || attempt.count < 3;
  const opens = !given.from?.[1] && opensTower(first, second) && (first.from === start.from || isCorrection);
  if ((opens || isAlike) && (isCorrection || (!isAlike && block.count * 2 > attempt.count))) return "new";
  const isWhole = isTowerLength(attempt.count);
  if (opens || isAlike) return isWhole ? "quote" : "more";
  // On a whole tower there follows a move of the next disk to a free peg, or of the smallest.
  const mayFollow =
    first.from === start.from ? first.to !== attempt.smallestOn : first.from === attempt.smallestOn;
  const isRecalled =
    /\p{L}/u.test(title) &&
    !(GOES_ON.test(title) && !second) &&
    attempt.moves.some((_, place) => standsAt(place));
  return isWhole && attempt.count > 3 && !mayFollow && isRecalled ? "quote" : "more";
}

export function lastAttempt(lines: Lines, given: PuzzleSettings): Attempt {
  let attempt: Block | undefined;
  let [preface, begin, end] = [0, 0, Infinity];
  for (const block of blocksOf(lines)) {
    const role = attempt ? relation(lines, attempt, block, given) : "new";
    if (role === "quote") end = Math.min(end, block.first);
    if (role === "quote") continue;
    end = Infinity;
    if (attempt && role === "more") {
      for (let entry = block.first; entry <= block.last; entry++) {
        const { move, form } = nth(lines, entry) ?? {};
        if (move && form?.kind === "move") extend(attempt, move, entry);
      }
      continue;
    }
    begin = attempt ? attempt.last + 1 : 0;
    // A lone line that read as a move may still state the task.
    if (attempt && attempt.count > 1) preface = at(lines.offsets, begin);
    attempt = block;
  }
  return {
    ...lines,
    order: lines.order.subarray(begin, end),
    offsets: lines.offsets.subarray(begin, end),
    preface,
  };
}
