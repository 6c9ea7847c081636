// Where no answer is marked, the list is the last whole attempt.

import { at } from "../../engine/position";
import { isTowerLength, opensTower, sameMove } from "../list";
import { stepAt, type Lines } from "../parse/forms";
import type { ReadingSettings } from "../settings";
import { EXAMPLE, GAP, GOES_ON } from "../words";
import { join, runsOf, type Run } from "./runs";

/** The lines from the end of any earlier attempt up to whatever only quotes this one. */
export interface Attempt extends Lines {
  /** Where the text that introduces it begins. */
  readonly preface: number;
  /** The first and the last entry of each of its runs. */
  readonly parts: readonly (readonly [first: number, last: number])[];
}

export interface Choice {
  readonly last: Attempt;
  /** The one before it, if that may be the answer just as well. */
  readonly standing?: Attempt;
  /** The first few of all before it, and the whole text, in case that was parted by mistake. */
  readonly others: readonly { readonly attempt: Attempt; readonly isWithdrawn: boolean }[];
}

const MAX_EARLIER = 8;
const MAX_LEAD_LENGTH = 300;
/** Marks what follows as the answer, as a tag does. */
const FINAL = /final (?:answer|solution|list)|(?:start|try)(?:ing)? (?:over|again)|最终答案|最終的な/i;
/** Gives up the attempt before it. */
const WITHDRAWAL =
  /\b(?:wait|actually|oops|sorry|(?:an?|my) (?:mistake|error)|corrected|correction|let me (?:fix|correct)|redo|restart|instead|revised|shorter|better)\b|修正|訂正|やり直|重新|更正|不对/i;
/** "If the goal were B instead" gives nothing up. */
const SUPPOSITION = /\b(?:if|would|suppose)\b/i;
/** What follows may be someone else's list, to compare with. */
const COMPARISON =
  /^.{0,12}(?:\b(?:expected|reference|sample|correct|should)\b|期待|模範|正解|期望|预期|正确|参考).{0,20}$/i;

/** The text between a run and what comes before it. */
function leadOf({ text, offsets }: Lines, run: Run, before?: Run): string {
  const end = at(offsets, run.first);
  return text
    .slice(Math.max(at(offsets, before ? before.last + 1 : 0), end - MAX_LEAD_LENGTH), end)
    .trimEnd();
}

const titleOf = (lead: string): string => lead.slice(lead.lastIndexOf("\n") + 1);
const withdraws = (lead: string): boolean => FINAL.test(lead) || WITHDRAWAL.test(lead);
const isWhole = ({ count }: Run): boolean => count > 2 && isTowerLength(count);

/** Whether the run makes the attempt's first moves again, as far as both go. */
function opensAlike(attempt: Run, { moves }: Run): boolean {
  return moves.length > 1 && moves.every((move, index) => sameMove(move, attempt.moves[index] ?? move));
}

function isPartOf(attempt: Run, { moves }: Run): boolean {
  return attempt.moves.some((_, place) => moves.every((move, i) => sameMove(move, attempt.moves[place + i])));
}

/** Whether the smallest disk moves next, from just where the attempt left it. */
function takesUp(attempt: Run, run: Run): boolean {
  return !!attempt.isSmallestDue && attempt.smallestOn === at(run.moves, 0).from;
}

/** On a whole tower there follows a move of the next disk to a free peg, or of the smallest. */
function mayFollowTower(attempt: Run, run: Run): boolean {
  const { from, to } = at(run.moves, 0);
  return from === at(attempt.moves, 0).from ? to !== attempt.smallestOn : from === attempt.smallestOn;
}

function beginsAnew(attempt: Run, run: Run, lead: string, isFromTower: boolean): boolean {
  const start = at(attempt.moves, 0);
  const first = at(run.moves, 0);
  const hasOtherLabels = /\d/.test(start.to) !== /\d/.test(first.to);
  if (run.count > 2 && (hasOtherLabels || FINAL.test(lead))) return true;
  // No shortest way makes the same moves twice running, but its parts do open as the whole does.
  const isAlike = opensAlike(attempt, run);
  if (isAlike && run.count >= attempt.count) return true;
  if (takesUp(attempt, run)) return false;
  if (isAlike && isWhole(attempt)) return false;
  const opens = isFromTower && opensTower(first, run.moves[1]);
  if (attempt.count < 3 || withdraws(lead)) return opens || isAlike;
  // A part of a faulty list may open so too, but it is at most half as long as what came before.
  return opens && !isAlike && first.from === start.from && run.count * 2 > attempt.count;
}

/** Whether a run after a whole attempt only shows a part of it again, or a smaller tower, or an example. */
function quotes(attempt: Run, run: Run, title: string): boolean {
  if (!isWhole(attempt) || run.count >= attempt.count || takesUp(attempt, run)) return false;
  const [first, second] = run.moves;
  if (opensTower(first, second) && first?.from === attempt.moves[0]?.from) return true;
  const isOneMore = !second && GOES_ON.test(title);
  const isRecalled = attempt.count > 3 && !mayFollowTower(attempt, run) && isPartOf(attempt, run);
  return /\p{L}/u.test(title) && !isOneMore && isRecalled;
}

/** An attempt, with the entries that it spans, and the text that parts it from the one before. */
interface Span {
  readonly moves: Run;
  readonly parts: [first: number, last: number][];
  readonly begin: number;
  end: number;
  readonly lead: string;
}

/** What a run is to the attempt before it. */
function relation(lines: Lines, span: Span, run: Run, isFromTower: boolean): "more" | "new" | "quote" {
  const attempt = span.moves;
  const lead = leadOf(lines, run, attempt);
  const title = titleOf(lead);
  if (stepAt(lines, run.first) === stepAt(lines, attempt.last) + 1 || GAP.test(title)) return "more";
  if (run.count < attempt.count && EXAMPLE.test(title)) return "quote";
  if (beginsAnew(attempt, run, lead, isFromTower)) return "new";
  // After an expected list, a part of it is what the program printed.
  if (COMPARISON.test(titleOf(span.lead)) && isWhole(attempt) && opensAlike(attempt, run)) return "new";
  return quotes(attempt, run, title) ? "quote" : "more";
}

function spanFrom(lines: Lines, run: Run, before?: Run): Span {
  const begin = before ? before.last + 1 : 0;
  return {
    moves: run,
    parts: [[run.first, run.last]],
    begin,
    end: Infinity,
    lead: leadOf(lines, run, before),
  };
}

function spansOf(lines: Lines, isFromTower: boolean): Span[] {
  const [first, ...runs] = runsOf(lines);
  if (!first) return [];
  const spans = [spanFrom(lines, first)];
  for (const run of runs) {
    const span = at(spans, spans.length - 1);
    switch (relation(lines, span, run, isFromTower)) {
      case "new":
        span.end = Math.min(span.end, span.moves.last + 1);
        spans.push(spanFrom(lines, run, span.moves));
        break;
      case "quote":
        span.end = Math.min(span.end, run.first);
        break;
      case "more":
        span.end = Infinity;
        span.parts.push([run.first, run.last]);
        join(lines, span.moves, run);
    }
  }
  return spans;
}

/** A program may solve several towers. With a given count, those of other heights are no attempts at it. */
function atGivenHeight(spans: readonly Span[], disks?: string): readonly Span[] {
  const fits = ({ moves }: Span): boolean => moves.count === 2 ** Number(disks) - 1;
  if (!spans.some(fits)) return spans;
  return spans.filter((span) => fits(span) || !isWhole(span.moves) || withdraws(span.lead));
}

/** An attempt is given up if it stops short of the next, or the text says so. Otherwise it may be the answer. */
function stands({ moves }: Span, next: Span): boolean {
  if (moves.count < 2 || withdraws(next.lead)) return false;
  return moves.count >= next.moves.count || COMPARISON.test(titleOf(next.lead));
}

export function chooseAttempt(lines: Lines, { given }: ReadingSettings): Choice {
  const all = spansOf(lines, !given.from?.[1]);
  function attemptOf(span: Span): Attempt {
    // A lone line that read as a move may still state the task.
    const before = all.findLast(({ moves, begin }) => begin < span.begin && moves.count > 1);
    return {
      ...lines,
      order: lines.order.subarray(span.begin, span.end),
      offsets: lines.offsets.subarray(span.begin, span.end),
      preface: before ? at(lines.offsets, before.moves.last + 1) : 0,
      parts: span.parts.map(([first, last]) => [first - span.begin, last - span.begin]),
    };
  }
  const spans = atGivenHeight(all, given.disks);
  const last = spans.at(-1);
  const before = spans.at(-2);
  const whole: Attempt = { ...lines, preface: 0, parts: [] };
  if (!last) return { last: whole, others: [] };
  // After "Final answer", nothing earlier counts.
  const drafts = FINAL.test(last.lead) ? [] : spans.slice(0, -1).slice(0, MAX_EARLIER);
  const earlier = drafts.map((span, index) => {
    const { lead } = at(spans, index + 1);
    return { attempt: attemptOf(span), isWithdrawn: withdraws(lead) && !SUPPOSITION.test(titleOf(lead)) };
  });
  return {
    last: attemptOf(last),
    standing: before && stands(before, last) ? attemptOf(before) : undefined,
    others: earlier.length > 0 ? [...earlier, { attempt: whole, isWithdrawn: false }] : [],
  };
}
