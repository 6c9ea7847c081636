// The text around a list, where it may state its puzzle.

import type { MoveList } from "../list";
import { drawingFinder } from "../parse/drawings";

/** A piece of the text, and where it begins. */
export interface Excerpt {
  readonly text: string;
  readonly offset: number;
}

export interface Context {
  /** What introduces the list. */
  readonly before: Excerpt;
  /** The list's own first lines. What is said again there is a debug line's, or is said of a part of the tower. */
  readonly among: string;
  /** The opening of the text, before any earlier attempt, and what follows the list. */
  readonly elsewhere: readonly Excerpt[];
}

const CONTEXT_LENGTH = 4000;
const FENCED = /```[^]*?(?:```|$)/g;
/** The numbers in a program are not the puzzle's. */
const PROGRAM = /\b(?:def|return|function|void)\b|^\s*if\b.*[:{]\s*$/m;
/** A line of a program that is not fenced: a comparison, or a default argument. */
const CODE_LINE = /^.*(?:\w ?[=<>!]=+ ?\d|\bdef \w+\().*$/gm;
/** A sentence about a part of the task, or about another one. */
const ASIDE =
  /\b(?:if|would|could|try|example|e\.g|first(?! peg| rod)|then|step \d|phase|plan|top|smaller|other|remaining|except|but|leaving)\b|^(?!.*(?:hanoi|sol[uv])).*\b(?:takes?|needs?|requires?)\b/i;
const SENTENCE = /(?:(?!\.\s)[^\n。])+/g;

const blank = (text: string): string => text.replace(/./g, " ");

/** Programs and drawings are blanked out. */
function prose(text: string, begin: number, end: number): Excerpt {
  const isDrawn = drawingFinder();
  const withoutCode = text
    .slice(begin, end)
    .replace(FENCED, (block) => (PROGRAM.test(block) ? blank(block) : block))
    .replace(CODE_LINE, blank);
  return { text: withoutCode.replace(/.+/g, (line) => (isDrawn(line) ? blank(line) : line)), offset: begin };
}

export function contextOf({ text, preface = 0, positions, offsets }: MoveList): Context {
  const used = positions?.lines ?? offsets;
  const first = used[0] ?? text.length;
  const last = used.at(-1) ?? text.length;
  const begin = Math.max(preface, first - CONTEXT_LENGTH);
  const lastLineEnd = text.indexOf("\n", last);
  const after = lastLineEnd < 0 ? text.length : lastLineEnd;
  return {
    before: prose(text, begin, first),
    among: text.slice(first, Math.min(last, first + CONTEXT_LENGTH)),
    elsewhere: [prose(text, 0, Math.min(begin, CONTEXT_LENGTH)), prose(text, after, last + CONTEXT_LENGTH)],
  };
}

/** The sentences that may speak of this very puzzle. */
export function claimsIn({ text, offset }: Excerpt): Excerpt[] {
  const sentences = Array.from(text.matchAll(SENTENCE), (match) => ({
    text: match[0],
    offset: offset + match.index,
  }));
  return sentences.filter((sentence) => !ASIDE.test(sentence.text));
}
