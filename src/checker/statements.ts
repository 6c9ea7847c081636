import type { Position } from "../engine/position";
import { PUZZLE_SETTINGS, type PuzzleSettings } from "../formats/puzzle";
import type { MoveList } from "./list";
import { eachSnapshot } from "./readPositions";
import { inferRoles } from "./roles";
import type { Passage } from "./text";
import { tokenize } from "./tokens";
import { anyOf, DISK, DISKS, NUMBER_WORDS } from "./words";

/** What the text around a list says of its puzzle. */
export interface Statements {
  /** From the comment that heads a downloaded game. */
  readonly settings: PuzzleSettings;
  /** A count that is given as such: "Number of disks: 3". */
  readonly disks?: number;
  /** More than three, if the text says so. */
  readonly pegs?: number;
  /** A count in passing, which may be of only a part of the tower, with the pegs that its sentence names. */
  readonly mention?: { readonly disks: number; readonly from?: string; readonly to?: string };
  /** The labels after "Source:" and "Goal:", or in "Move all disks from A to C". */
  readonly start?: string;
  readonly goal?: string;
  /** A position that is printed before the first move. */
  readonly printed?: { readonly position: Position; readonly pegs: number };
}

const MAX_CONTEXT_LENGTH = 4000;
const MONKS_DISKS = 64;

const COUNTED = `${anyOf(DISKS)}|dis[ck]\\(s\\)|height|(?:${anyOf(DISK)}[^\\n\\d]{0,3}(?:数|개수|count))|(?:number|no\\.) of ${anyOf(DISK)}|\\bn(?="? ?[=:]\\s*\\d+[^\\w\\n]*$)|"n"(?=:)|阶数|enter a number`;
const COUNT = new RegExp(
  String.raw`(?:${COUNTED})[^\d\n.,]{0,30}?(?:[:=?>-]|\bis\b|[は为]|(?<=(?:number|no\.) of \w{4,6})\s)[\s*"]{0,9}(?<count>\d+)(?![\d^]|[.):] ?\S| ?[-→>] ?\w| ?, ?(?:\d|["']?\w\b)| \d)`,
  "gimu",
);
const COUNTS_MOVES = /\d|moves|steps|total m|minimum|move dis[ck] count|[步手次回]/i;
const PEG_COUNT =
  /(?:pegs|rods|poles|towers)"? ?[:=] ?([4-6])\b|\b([4-6]|four|five|six)[ -](?:peg|rod|pole)s?\b/i;
const MENTION = new RegExp(
  String.raw`(?<![\w^-]|top |first |other |remaining |smaller |第)(\d+|${anyOf(NUMBER_WORDS)})[ *-]{0,3}(?:${anyOf(DISKS)}|(?<=-)dis[ck]|[个個]${anyOf(DISK)})|\bn ?= ?(\d+)|(?:hanoi|toh|\?- ?\w+)(?:\((?:n ?= ?)?|(?<=[$>].{1,20})(?:\.\w+)? )(\d+)`,
  "iu",
);
/** After a list, "4 disks need 15 moves" looks ahead to another puzzle. */
const OUTLOOK = /^.*\b(?:takes?|needs?|requires?)\b.*/gim;
const ASIDE = /\b(?:if|would|could|try|example|e\.g)\b/i;
/** The answer to a prompt that names no count in words that we know, or to no prompt at all. */
const ANSWER = new RegExp(
  String.raw`(?:^|(?:\bn|^input|${anyOf(DISK)}[^\d\n]{0,30}) ?[:?])[ \t]*(\d\d?)[ \t\r]*$`,
  "imu",
);

const PEG_NOUN = "(?:peg|rod|pole|tower)";
const LABEL = String.raw`[ *"'(]{0,4}(?:${PEG_NOUN} )?(\w+)[*"')]{0,3}(?= ?(?:[;.)]|,(?! ?(?:\d|except|but|leaving))|\r?$|using|via))`;
const pegField = (names: string): RegExp =>
  new RegExp(String.raw`\b(?:${names})(?: ${PEG_NOUN})?[*" ]{0,3}(?:[:=]|\bis\b)${LABEL}`, "im");
const START = pegField("source|start");
const GOAL = pegField("goal|target|destination");
const TASK = new RegExp(
  String.raw`\bmove(?<!(?:first|step|phase)\b.{0,30}) (?:all (?:the )?dis[ck]s|the (?:whole |entire )?(?:tower|stack))(?: from (?:${PEG_NOUN} )?(\w+))? to\b${LABEL}`,
  "im",
);

function puzzleComment(text: string): PuzzleSettings {
  const line = /^[ \t]*#(?: +(?:disks|pegs|rules|from|to)=\S+)+/im.exec(text)?.[0].toLowerCase() ?? "";
  const pairs = line.split(" ").map((pair) => pair.split("="));
  return Object.fromEntries(
    PUZZLE_SETTINGS.flatMap((name) =>
      pairs.filter(([key]) => key === name).map(([, value]) => [name, value]),
    ),
  );
}

function countOf(word = ""): number {
  return Number(word) || NUMBER_WORDS.indexOf(word.toLowerCase()) + 1;
}

function statedCount(text: string): number | undefined {
  // A prompt may give a range, as in "How many disks (1-10)? 3".
  const plain = text.replace(/ \([^()\n]{0,20}\)/g, "");
  for (const { 0: match, groups, index } of plain.matchAll(COUNT)) {
    const clause =
      plain
        .slice(0, index)
        .split(/[\n,;]/)
        .at(-1) ?? "";
    if (!COUNTS_MOVES.test(clause + match.replace(/\d+$/, ""))) return Number(groups?.count);
  }
  return undefined;
}

function mentionedCount(text: string): Statements["mention"] {
  for (const sentence of text.split(/\n|\.\s|。/)) {
    const [, word, variable, argument] = MENTION.exec(sentence) ?? [];
    const disks = countOf(word ?? variable ?? argument);
    if (disks === 0 || disks >= MONKS_DISKS || ASIDE.test(sentence)) continue;
    const tokens = tokenize(sentence);
    const roles = inferRoles([tokens], false);
    const [from, to] = [roles?.from, roles?.to].map((place) => tokens[place ?? -1]?.text);
    const isTask =
      roles?.directed && /\b(?:from|von|de)\b|从|から/i.test(sentence) && !/numbered|label/i.test(sentence);
    return isTask ? { disks, from, to } : { disks };
  }
  return undefined;
}

/** An online judge's first line is the number of moves, which tells the tower even if moves are missing. */
function announcedCount(before: string, { moves }: MoveList): Statements["mention"] {
  const disks = Math.log2(Number(before) + 1);
  return Number.isInteger(disks) && Number(before) > moves.length ? { disks } : undefined;
}

/** An answer that is near the number of moves may be a count of those. */
function answeredCount(before: string, { moves }: MoveList): Statements["mention"] {
  const disks = Number(ANSWER.exec(before)?.[1]);
  return disks < moves.length / 1.5 ? { disks } : undefined;
}

/** What is said again `among` the moves is said of a part of the tower. */
function statedPegs(before: string, among: string): Pick<Statements, "start" | "goal"> {
  const once = (pattern: RegExp): (string | undefined)[] =>
    (pattern.test(among) ? undefined : pattern.exec(before.toLowerCase())?.slice(1)) ?? [];
  const [from, to] = once(TASK);
  return { start: once(START)[0] ?? from, goal: once(GOAL)[0] ?? to };
}

export function readStatements({ text, begin, end }: Passage, list: MoveList): Statements {
  const first = list.used[0] ?? end;
  const start = Math.max(list.preface, begin, first - MAX_CONTEXT_LENGTH);
  const before = text.slice(start, first);
  const opening = text.slice(0, Math.min(first, MAX_CONTEXT_LENGTH));
  const tail = list.used.at(-1) ?? end;
  const after = text
    .slice(tail, Math.min(end, tail + MAX_CONTEXT_LENGTH))
    .replace(/^.*/, "")
    .replace(OUTLOOK, "");
  // A count that is printed again among the moves is a debug line's.
  const among = text.slice(first, Math.min(tail, first + MAX_CONTEXT_LENGTH));
  const disks = statedCount(among) === undefined ? statedCount(before) : undefined;
  const [, pegs, pegsInWords] = PEG_COUNT.exec(before) ?? [];
  // Before an earlier draft or after the list, a count may be that of another run.
  const distant = statedCount(opening) ?? statedCount(after);
  return {
    settings: puzzleComment(opening),
    disks,
    pegs: countOf(pegs ?? pegsInWords) || undefined,
    mention:
      mentionedCount(before) ??
      announcedCount(before, list) ??
      answeredCount(before, list) ??
      (distant === undefined ? (mentionedCount(opening) ?? mentionedCount(after)) : { disks: distant }),
    ...statedPegs(before, among),
    printed:
      list.first ??
      eachSnapshot({ text, begin: start, end: first }, ({ position, pegs, offsets: [offset = 0] }) =>
        position && /\d/.test(text.slice(offset, first)) ? { position, pegs } : undefined,
      ),
  };
}
