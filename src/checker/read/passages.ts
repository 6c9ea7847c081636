import type { Passage } from "./text";
import { EXAMPLE } from "./words";

const ANSWER_TAG = /<(answer|solution|final_answer)>/gi;
const MOVES_ARRAY = /\bmoves["']?\s*[=:]\s*\[\s*[[({"']/gi;
const NOT_AN_ANSWER = /(?:possible|legal|valid|available|try|like|format(?: is)?)\W*$/i;
/** Of each kind of mark, only the last few are tried. */
const MAX_MARKS = 4;

/** A passage that may hold the list. A draft may be marked too, so much more after it outweighs it. */
export interface Candidate extends Passage {
  readonly mayBeDraft?: boolean;
}

function tagEnd(text: string, { 1: name = "", index }: RegExpExecArray): number {
  const closing = new RegExp(`</${name}>|$`, "gi");
  closing.lastIndex = index;
  return closing.exec(text)?.index ?? text.length;
}

/** After the bracket that closes the array. A bracket in a comment is closed there too. */
function arrayEnd(text: string, index: number): number {
  for (let depth = 0; index < text.length; index++) {
    if (text[index] === "[") depth++;
    if (text[index] === "]" && --depth === 0) return index + 1;
  }
  return text.length;
}

/** The lines that the user chose. Else the marked answers, last first, then all after a model's reasoning. */
export function* passagesOf(text: string, lines?: readonly [number, number]): Generator<Candidate> {
  if (lines) {
    const lineBreak = /[\n\v]/g;
    let [line, begin] = [1, lines[0] === 1 ? 0 : text.length];
    while (line <= lines[1] && lineBreak.test(text)) if (++line === lines[0]) begin = lineBreak.lastIndex;
    return yield { text, begin, end: line > lines[1] ? lineBreak.lastIndex : text.length };
  }
  const begin = Math.max(0, text.includes("</") ? text.lastIndexOf("</think>") : 0);
  const last = (mark: RegExp): RegExpExecArray[] =>
    [...text.matchAll(mark)]
      .filter(({ index }) => index >= begin)
      .slice(-MAX_MARKS)
      .filter(({ index }) => {
        const lead = /[^.\n]*(?:e\.g\.,?)?\s*$/.exec(text.slice(Math.max(0, index - 100), index))?.[0] ?? "";
        return !EXAMPLE.test(lead) && !NOT_AN_ANSWER.test(lead);
      })
      .reverse();
  for (const tag of text.includes("<") ? last(ANSWER_TAG) : [])
    yield { text, begin: tag.index + tag[0].length, end: tagEnd(text, tag) };
  for (const { index } of text.includes("[") ? last(MOVES_ARRAY) : [])
    yield { text, begin: index, end: arrayEnd(text, index), mayBeDraft: true };
  yield { text, begin, end: text.length };
}
