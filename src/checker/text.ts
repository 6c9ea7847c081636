import type { Cause, Source } from "./report";

/** Stands for a line break inside one move, so that the move is one line and lines keep their numbers. */
export const FOLD = "\v";
const MAX_SOURCE_LENGTH = 200;
const IGNORED_SAMPLE = 10;

/** Three control characters in a short space, other than those that programs print to a terminal. */
const BINARY = /(?:(?![\s\b])\p{Cc}(?!\[)(?<![\x80-\x9f]).{0,50}?){3}/su;

export const isBinary = (raw: string): boolean => BINARY.test(raw.slice(0, 2 ** 15));

/** The part of a text that a reader looks at. Offsets are always into the whole text. */
export interface Passage {
  readonly text: string;
  readonly begin: number;
  readonly end: number;
  readonly onProgress?: (fraction: number) => void;
}

function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

export type Visit = (text: string, start: number) => Cause | undefined;

/** Visits each line up to the last that is not blank, and stops with the first fault that a visit returns. */
export function eachLine({ text, begin, end, onProgress }: Passage, visit: Visit): Cause | undefined {
  while (end > begin && /\s/.test(text.charAt(end - 1))) end--;
  for (let start = begin, count = 1; start < end; count++) {
    const stop = Math.min(lineEnd(text, start), end);
    const fault = visit(text.slice(start, stop).trimEnd(), start);
    if (fault) return fault;
    if (count % 2 ** 15 === 0) onProgress?.((start - begin) / (end - begin));
    start = stop + 1;
  }
  return undefined;
}

/** Counts only in a text that is long enough to have so many. */
export function hasMoreLines({ text, begin, end }: Passage, limit: number): boolean {
  if (end - begin <= 2 * limit) return false;
  let count = 0;
  for (let start = begin; start < end && count <= limit; start = lineEnd(text, start) + 1) count++;
  return count > limit;
}

/** Tells the line of each offset that it is given. They must ascend. */
export function lineCounter(text: string): (offset: number) => number {
  const lineBreak = /[\n\v]/g;
  let line = 0;
  let nextLineStart = 0;
  return (offset) => {
    while (nextLineStart <= offset) {
      line++;
      nextLineStart = lineBreak.test(text) ? lineBreak.lastIndex : Infinity;
    }
    return line;
  };
}

/** The text from an offset to the end of its line, or to `limit` if that comes first. */
export function sourceAt(text: string, offset: number, limit = Infinity, lineAt = lineCounter(text)): Source {
  const piece = text.slice(offset, Math.min(lineEnd(text, offset), limit, offset + MAX_SOURCE_LENGTH));
  const plain = piece.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").replace(/^[ ,;]+|[ ,;]+$/g, "");
  return { line: lineAt(offset), text: plain };
}

/** The lines that hold none of the `used` offsets, which ascend. Bare brackets do not count. */
export function ignoredLines(text: string, used: Uint32Array): { ignored: Source[]; ignoredCount: number } {
  const lineAt = lineCounter(text);
  const ignored: Source[] = [];
  let ignoredCount = 0;
  let next = 0;
  for (let start = 0; start < text.length;) {
    const end = lineEnd(text, start);
    while ((used[next] ?? Infinity) < start) next++;
    const isIgnored = (used[next] ?? Infinity) >= end && /[^\s[\],]/.test(text.slice(start, end));
    if (isIgnored) ignoredCount++;
    if (isIgnored && ignored.length < IGNORED_SAMPLE) ignored.push(sourceAt(text, start, end, lineAt));
    start = end + 1;
  }
  return { ignored, ignoredCount };
}
