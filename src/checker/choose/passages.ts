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
function arrayEnd(text: string, index: number): number {
  for (let depth = 0; index < text.length; index++) {
    if (text[index] === "[") depth++;
    if (text[index] === "]" && --depth === 0) return index + 1;
  }
  return text.length;
}

const afterThinking = (text: string): number => [...text.matchAll(THINKING_ENDS)].at(-1)?.index ?? 0;

/** A draft inside thinking that never ends is no answer. */
export function endsInThinking(text: string): boolean {
  return text.includes("<") && THINKING_BEGINS.test(text.slice(afterThinking(text)));
}

export function passagesOf(text: string, lines?: readonly [number, number]): Passages {
  if (lines) {
    const lineBreak = /[\n\v]/g;
    let [line, begin] = [1, lines[0] === 1 ? 0 : text.length];
    while (line <= lines[1] && lineBreak.test(text)) if (++line === lines[0]) begin = lineBreak.lastIndex;
    return { marked: [], whole: { text, begin, end: line > lines[1] ? lineBreak.lastIndex : text.length } };
  }
  const begin = text.includes("</") ? afterThinking(text) : 0;
  function isAnswer({ index }: RegExpExecArray): boolean {
    const [lead = ""] = SENTENCE.exec(text.slice(Math.max(0, index - 100), index)) ?? [];
    return index >= begin && !EXAMPLE.test(lead) && !NOT_AN_ANSWER.test(lead);
  }
  const last = (mark: RegExp, sign: string): RegExpExecArray[] =>
    text.includes(sign) ? [...text.matchAll(mark)].slice(-MAX_MARKS).filter(isAnswer).reverse() : [];
  const tags = last(ANSWER_TAG, "<").map(({ 0: tag, 1: name = "", index }) => {
    const length = text.slice(index).search(new RegExp(`</${name}>|$`, "i"));
    return { text, begin: index + tag.length, end: index + length };
  });
  const arrays = last(MOVES_ARRAY, "[").map(({ index }) => ({
    text,
    begin: index,
    end: arrayEnd(text, index),
  }));
  const marked = [...tags, ...arrays.map((array) => ({ ...array, mayBeDraft: true }))];
  return { marked, whole: { text, begin, end: text.length } };
}
