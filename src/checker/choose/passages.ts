// Where a text marks its answer: in a tag, or as an array of moves.

import type { Passage } from "../text";
import { EXAMPLE } from "../words";

const ANSWER_TAG = /<(answer|solution|final_answer)>/gi;
const THINKING = "(?:think|thinking|thought|reasoning|scratchpad)";
/** In the middle of a line, the tag is only spoken of. */
const THINKING_BEGINS = new RegExp(String.raw`^[ \t]*<${THINKING}>`, "im");
const THINKING_ENDS = new RegExp(`</${THINKING}>`, "gi");
const MOVES_ARRAY = /\bmoves["']?\s*[=:]\s*\[\s*[[({"']/gi;
const SENTENCE = /(?:e\.g\.|[^.\n])*\s*$/;
const NOT_AN_ANSWER = /(?:possible|legal|valid|available|try|like|format(?: is)?)\W*$/i;
/** Of each kind of mark, only the last few are tried. */
const MAX_MARKS = 4;

interface Passages {
  /** The likeliest first. A draft may be marked too, so much more after it outweighs it. */
  readonly marked: readonly (Passage & { mayBeDraft?: boolean })[];
  /** The lines that the user chose, or else all after a model's reasoning. */
  readonly whole: Passage;
}

/** After the bracket that closes the array. A bracket in a comment is closed there too. */
function arrayEnd(text: string, begin: number): number {
  let depth = 0;
  for (let index = begin; index < text.length; index++) {
    if (text[index] === "[") depth++;
    if (text[index] === "]" && --depth === 0) return index + 1;
  }
  return text.length;
}

/** Where a line begins, or the end of a text that has fewer. */
function lineStart(text: string, line: number): number {
  const lineBreak = /[\n\v]/g;
  for (let passed = 1; passed < line; passed++) if (!lineBreak.test(text)) return text.length;
  return lineBreak.lastIndex;
}

function afterThinking(text: string): number {
  return text.includes("</") ? ([...text.matchAll(THINKING_ENDS)].at(-1)?.index ?? 0) : 0;
}

/** A draft inside thinking that never ends is no answer. */
export function endsInThinking(text: string): boolean {
  return text.includes("<") && THINKING_BEGINS.test(text.slice(afterThinking(text)));
}

/** The last few marks from `begin` on, the last first, without those that only show the format. */
function lastMarks(text: string, mark: RegExp, begin: number): RegExpExecArray[] {
  function isAnswer({ index }: RegExpExecArray): boolean {
    const [lead = ""] = SENTENCE.exec(text.slice(Math.max(0, index - 100), index)) ?? [];
    return index >= begin && !EXAMPLE.test(lead) && !NOT_AN_ANSWER.test(lead);
  }
  return [...text.matchAll(mark)].slice(-MAX_MARKS).filter(isAnswer).reverse();
}

function insideTag(text: string, { 0: tag, 1: name = "", index }: RegExpExecArray): Passage {
  const length = text.slice(index).search(new RegExp(`</${name}>|$`, "i"));
  return { text, begin: index + tag.length, end: index + length };
}

export function passagesOf(text: string, lines?: readonly [number, number]): Passages {
  if (lines) {
    const [first, last] = lines;
    return { marked: [], whole: { text, begin: lineStart(text, first), end: lineStart(text, last + 1) } };
  }
  const begin = afterThinking(text);
  // Each test spares a long list a slower search.
  const tags = text.includes("<") ? lastMarks(text, ANSWER_TAG, begin) : [];
  const arrays = text.includes("[") ? lastMarks(text, MOVES_ARRAY, begin) : [];
  const marked = [
    ...tags.map((tag) => insideTag(text, tag)),
    ...arrays.map(({ index }) => ({ text, begin: index, end: arrayEnd(text, index), mayBeDraft: true })),
  ];
  return { marked, whole: { text, begin, end: text.length } };
}
