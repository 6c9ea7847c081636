// How many disks and pegs the text around a list speaks of.

import type { MoveList } from "../list";
import { anyOf, DISK, DISKS, NUMBER_WORDS } from "../words";
import { claimsIn, contextOf, type Context, type Excerpt } from "./context";

export interface Count {
  readonly value: number;
  /** Of its line or sentence. */
  readonly offset: number;
  /** Whether it is given as such, as in "Disks: 3" or a title, and not in passing. */
  readonly isLabelled: boolean;
}

export interface Counts {
  readonly disks?: Count;
  readonly pegs?: Count;
}

const MONKS_DISKS = 64;

const COUNTED = String.raw`${anyOf(DISKS)}|dis[ck]\(s\)|height|${anyOf(DISK)}[^\n\d]{0,3}(?:数|개수|count)|(?:number|no\.) of ${anyOf(DISK)}|\bn(?="? ?[=:]\s*\d+[^\w\n]*$)|"n"(?=:)|阶数|enter a number`;
/** A count that is given as such: "Number of disks: 3". A count of moves is none. */
const COUNT = new RegExp(
  String.raw`(?<!(?:\d|moves|steps|total m|minimum|\bmax|limit|move |[步手次回])[^\n,;]{0,60})(?:${COUNTED})(?:(?!moves|steps|[步手次回])[^\d\n.,]){0,30}?(?:[:=?>-]|\bis\b|[は为]|(?<=(?:number|no\.) of \w{4,6})\s)[\s*"]{0,9}(\d+)(?![\d^]|[.):] ?\S| ?[-→>] ?\w| ?, ?(?:\d|["']?\w\b)| \d)`,
  "imu",
);
/** A count in passing: "for 3 disks", "hanoi(3, …)". */
const MENTION = new RegExp(
  String.raw`(?<![\w^-]|第)(\d+|${anyOf(NUMBER_WORDS)})[ *-]{0,3}(?:${anyOf(DISKS)}|(?<=-)dis[ck]|[个個]${anyOf(DISK)})|\bn ?= ?(\d+)|(?:hanoi|toh|\?- ?\w+)(?:\((?:n ?= ?)?|(?<=[$>].{1,20})(?:\.\w+)? )(\d+)`,
  "iu",
);
/** The answer to a prompt that names no count in words that we know, or to no prompt at all. */
const ANSWER = new RegExp(
  String.raw`(?:^|(?:\bn|^input|(?<![a-z])${anyOf(DISK)}|\S ${anyOf(DISK)} [^\d\n]{0,30}) ?[:?])[ \t]*(\d\d?)[ \t\r]*$`,
  "imu",
);
const TITLE = /:\W*$|^\W*(?:towers? of )?hanoi\W+\d/i;
const PEG_COUNT = /(?:pegs|rods|poles|towers)"? ?[:=] ?([4-6])\b/i;
const PEG_MENTION = /\b([4-6]|four|five|six)[ -](?:peg|rod|pole)s?\b/i;
/** A prompt may give a range, as in "How many disks (1-10)? 3". */
const RANGE = / \([^()\n]{0,20}\)/g;

/** The number that a pattern captures, in digits or in words. */
function find({ text, offset }: Excerpt, pattern: RegExp, isLabelled: boolean): Count | undefined {
  const match = pattern.exec(text);
  const word = match?.slice(1).find(Boolean) ?? "";
  const value = Number(word) || NUMBER_WORDS.indexOf(word.toLowerCase()) + 1;
  if (!match || value === 0) return undefined;
  return { value, offset: offset + text.lastIndexOf("\n", match.index) + 1, isLabelled };
}

function labelledIn({ text, offset }: Excerpt): Count | undefined {
  return find({ text: text.replace(RANGE, (range) => " ".repeat(range.length)), offset }, COUNT, true);
}

export const mentionIn = (claim: Excerpt): Count | undefined => find(claim, MENTION, TITLE.test(claim.text));

/** A number alone above the list: the answer to a prompt, or an online judge's count of moves. */
function bareCounts(before: Excerpt, moves: number): (Count | undefined)[] {
  const answer = find(before, ANSWER, true);
  // The count of moves tells the tower even if moves are missing.
  const announced = Number(before.text);
  const tower = { value: Math.log2(announced + 1), offset: before.offset, isLabelled: true };
  return [announced > moves ? tower : undefined, answer && answer.value < moves / 1.5 ? answer : undefined];
}

function diskCount({ before, among, elsewhere }: Context, moves: number, needed: number): Count | undefined {
  const labelled = labelledIn(before);
  if (labelled && !labelledIn({ text: among, offset: 0 })) return labelled;
  const fits = (count?: Count): count is Count =>
    !!count && Number.isInteger(count.value) && count.value >= needed && count.value < MONKS_DISKS;
  // The surest source comes first. Of its counts, the lowest that fits the moves is taken.
  const sources = [
    claimsIn(before).map(mentionIn),
    bareCounts(before, moves),
    elsewhere.map(labelledIn),
    elsewhere.flatMap(claimsIn).map(mentionIn),
  ];
  const counts = sources.map((source) => source.filter(fits)).find(({ length }) => length > 0);
  return counts?.toSorted((a, b) => a.value - b.value)[0];
}

function pegCount({ before }: Context): Count | undefined {
  const claims = claimsIn(before);
  const labelled = claims.map((claim) => find(claim, PEG_COUNT, true));
  return [...labelled, ...claims.map((claim) => find(claim, PEG_MENTION, false))].find(Boolean);
}

/** `needed` is the fewest disks that the moves could be of. */
export function statedCounts(list: MoveList, needed: number, context = contextOf(list)): Counts {
  return { disks: diskCount(context, list.order.length, needed), pegs: pegCount(context) };
}
