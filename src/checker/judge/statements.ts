// What the text around a list says of its puzzle.

import type { Position } from "../../engine/position";
import { makeEndpoint, pegLetter } from "../../formats/notation";
import type { PuzzleSettings } from "../../formats/puzzle";
import { nth, type MoveList } from "../list";
import { snapshotsIn } from "../positions/snapshots";
import type { Passage } from "../text";
import { anyOf, DISK, DISKS, NUMBER_WORDS } from "../words";
import type { Labels } from "./labels";

const CONTEXT_LENGTH = 4000;
const MONKS_DISKS = 64;

const COUNTED = String.raw`${anyOf(DISKS)}|dis[ck]\(s\)|height|${anyOf(DISK)}[^\n\d]{0,3}(?:数|개수|count)|(?:number|no\.) of ${anyOf(DISK)}|\bn(?="? ?[=:]\s*\d+[^\w\n]*$)|"n"(?=:)|阶数|enter a number`;
/** A count that is given as such: "Number of disks: 3". A count of moves is none. */
const COUNT = new RegExp(
  String.raw`(?<!(?:\d|moves|steps|total m|minimum|move |[步手次回])[^\n,;]{0,60})(?:${COUNTED})(?:(?!moves|steps|[步手次回])[^\d\n.,]){0,30}?(?:[:=?>-]|\bis\b|[は为]|(?<=(?:number|no\.) of \w{4,6})\s)[\s*"]{0,9}(\d+)(?![\d^]|[.):] ?\S| ?[-→>] ?\w| ?, ?(?:\d|["']?\w\b)| \d)`,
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
/** A sentence about a part of the task, or about another one. */
const ASIDE =
  /\b(?:if|would|could|try|example|e\.g|first(?! peg| rod)|then|step \d|phase|plan|top|smaller|other|remaining|except|but|leaving)\b|^(?!.*(?:hanoi|sol[uv])).*\b(?:takes?|needs?|requires?)\b/i;
const PEG_COUNT =
  /(?:pegs|rods|poles|towers)"? ?[:=] ?([4-6])\b|\b([4-6]|four|five|six)[ -](?:peg|rod|pole)s?\b/i;

const PEG = String.raw`[ *"'(]{0,4}(?:(?:peg|rod|pole|tower) )?(\w+)[*"')]{0,3}`;
const FIELD = String.raw`(?: (?:peg|rod|pole|tower))?[*" ]{0,3}(?:[:=]|\bis\b)${PEG}(?= ?(?:[;.)]|,(?! ?\d)|\r?$|using|via))`;
const START = new RegExp(String.raw`\b(?:source|start)${FIELD}`, "im");
const GOAL = new RegExp(String.raw`\b(?:goal|target|destination)${FIELD}`, "im");
const WHOLE_TOWER = /\bmove (?:all (?:the )?dis[ck]s|the (?:whole |entire )?(?:tower|stack))/i;
const ROUTE = new RegExp(String.raw`(?:(?:\bfrom|\bvon|从)${PEG} ?)?(?:\bto\b|\bnach|移?动?到)${PEG}`, "i");

/** The number that a pattern captures, in digits or in words, or 0. */
function numberIn(text: string, pattern: RegExp): number {
  const word = pattern.exec(text)?.slice(1).find(Boolean) ?? "";
  return Number(word) || NUMBER_WORDS.indexOf(word.toLowerCase()) + 1;
}

/** A prompt may give a range, as in "How many disks (1-10)? 3". */
const countIn = (text: string): number => numberIn(text.replace(/ \([^()\n]{0,20}\)/g, ""), COUNT);
const claimsIn = (text: string): string[] =>
  text.split(/\n|\.\s|。/).filter((sentence) => !ASIDE.test(sentence));
const mentionsIn = (text: string): number[] => claimsIn(text).map((claim) => numberIn(claim, MENTION));

export const mentionedDisks = (text: string): number => numberIn(text, MENTION);

/** Of the counts that are only mentioned, the nearest that fits the moves. */
function likeliestCount(before: string, elsewhere: string, list: MoveList, needed: number): number {
  const [answer, moves] = [numberIn(before, ANSWER), list.order.length];
  // An online judge's first line is the number of moves, which tells the tower even if moves are missing.
  const announced = Number(before) > moves ? Math.log2(Number(before) + 1) : 0;
  const fits = (count: number): boolean => Number.isInteger(count) && count >= needed && count < MONKS_DISKS;
  const bare = [announced, answer < moves / 1.5 ? answer : 0];
  const sources = [mentionsIn(before), bare, [countIn(elsewhere)], mentionsIn(elsewhere)];
  return Math.min(...(sources.find((counts) => counts.some(fits))?.filter(fits) ?? [0]));
}

/** "source=1 target=3 spare=2", with one disk on each peg, only looks like a position. */
function printedStart(passage: Passage): { start: Position; pegs: number } | undefined {
  for (const { position: start, pegs, offsets } of snapshotsIn(passage)) {
    const isSpread = start?.length === pegs && new Set(start).size === pegs;
    if (start && !isSpread && /\d/.test(passage.text.slice(offsets[0], passage.end))) return { start, pegs };
  }
  return undefined;
}

/** `needed` is the fewest disks that the moves could be of. */
export function statedSettings(list: MoveList, labels: Labels, needed: number): PuzzleSettings {
  const { text, preface = 0 } = list;
  const used = list.positions?.lines ?? list.offsets;
  const [first = text.length, last = text.length] = [used[0], used.at(-1)];
  const begin = Math.max(preface, first - CONTEXT_LENGTH);
  const before = text.slice(begin, first);
  const elsewhere = `${text.slice(0, Math.min(begin, CONTEXT_LENGTH))}\n${text.slice(last, last + CONTEXT_LENGTH).replace(/^.*/, "")}`;
  // What is said again among the moves is a debug line's, or is said of a part of the tower.
  const among = text.slice(first, Math.min(last, first + CONTEXT_LENGTH));
  const once = (pattern: RegExp): string => (!pattern.test(among) && pattern.exec(before)?.[1]) || "-";

  const printed = list.positions ?? printedStart({ text, begin, end: first });
  const counted = countIn(before) && !countIn(among) ? countIn(before) : 0;
  const disks = printed?.start.length ?? (counted || likeliestCount(before, elsewhere, list, needed));
  const claims = claimsIn(before);
  const pegs = printed?.pegs ?? numberIn(claims.join("\n"), PEG_COUNT);
  const isWhole = (claim: string): boolean => disks > 0 && numberIn(claim, MENTION) === disks;
  const task = claims.findLast((claim) =>
    WHOLE_TOWER.test(claim) ? !WHOLE_TOWER.test(among) : /from|von|从/i.test(claim) && isWhole(claim),
  );
  const [, from, to] = ROUTE.exec(task?.replace(/.*?(?=move|dis[ck]s)/i, "") ?? "") ?? [];
  const pegOf = (label = "-"): number => labels.indexOf(label.toLowerCase());
  // Some programs print the position that a move leads to before the move itself.
  const move = nth(list, 0);
  const isStart =
    printed && /^[a01]$/.test(labels[0] ?? "") && printed.start[(move?.disk ?? 1) - 1] !== pegOf(move?.to);
  const settings = {
    disks: disks ? String(disks) : "",
    pegs: pegs > 3 ? String(pegs) : "",
    from: isStart ? makeEndpoint(printed.start) : pegLetter(pegOf(once(START))) || pegLetter(pegOf(from)),
    to: pegLetter(pegOf(once(GOAL))) || pegLetter(pegOf(to)),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value));
}
