import type { Source } from "./report";

/** Stands for a line break inside one move, so that the move is one line and lines keep their numbers. */
const FOLD = "\v";
const MAX_SOURCE_LENGTH = 200;
const IGNORED_SAMPLE = 10;
const SAMPLE_LENGTH = 2 ** 14;

const ESCAPE = "\x1b";
const COLOUR_CODE = new RegExp(String.raw`${ESCAPE}\[[\d;?]{0,30}[a-zA-Z]`, "g");
const TIME_STAMP = /(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?/g;
/** A record that is printed a field a line: indented JSON, or YAML. */
const OPEN_RECORD = /[[{]\r?\n[^[\]{}#/]{1,160}[\]}]/g;
const FIELD_LINE = /\n(?= {1,12}(?:from|to|disk|source|target):? \S{1,12}\r?$)/gim;
/** The first line of a move that takes two: "Pick up from A", then "Put down on C". */
const FIRST_HALF =
  /^ {0,12}(?:from|pick|take|pop|lift|remove)\b.{1,40}\r?\n(?= {0,12}(?:to|p(?:lace|ut|ush)|drop)\b)/gim;

/** Undoes what terminals, keyboards and markup do to a list. No line changes its number. */
export function cleanText(raw: string): string {
  let text = raw.replace(/\r(?!\n)/g, "\n").replaceAll(FOLD, " ");
  if (/[\u0080-\uffff]/.test(text)) {
    text = text
      .normalize("NFKC")
      .replace(/[\u200b-\u200f\ufeff]/g, "")
      .replaceAll("’", "'");
  }
  if (text.includes(ESCAPE)) text = text.replace(COLOUR_CODE, "");
  if (text.includes("&")) text = text.replaceAll("&gt;", ">").replaceAll("&rarr;", "→");
  if (text.includes("\\")) {
    // A model's whole answer, copied as a JSON string. Its lines are counted as if it were printed.
    if (!text.trim().includes("\n")) text = text.replaceAll("\\n", "\n").replaceAll('\\"', '"');
    text = text
      .replace(/\\(?:to\b|(?:long)?rightarrow)/gi, "→")
      .replace(/\\(?:text\w{0,2}|math\w\w|boxed|quad)\b/g, "");
  }
  if (text.includes(":")) text = text.replace(TIME_STAMP, "");
  const fold = (lines: string): string => lines.replaceAll("\n", FOLD);
  // One such pair of lines may state the task.
  if ((text.slice(0, SAMPLE_LENGTH).match(FIRST_HALF)?.length ?? 0) > 1)
    text = text.replace(FIRST_HALF, fold);
  return text.replace(OPEN_RECORD, fold).replace(FIELD_LINE, FOLD);
}

/** The part of a text that a reader looks at. Offsets are always into the whole text. */
export interface Passage {
  readonly text: string;
  readonly begin: number;
  readonly end: number;
  readonly onProgress?: (fraction: number) => void;
}

/** The lines that the user chose, or else all that follows a model's reasoning. */
export function choosePassage(text: string, lines?: readonly [number, number]): Passage {
  if (!lines) return { text, begin: Math.max(0, text.lastIndexOf("</think>")), end: text.length };
  const lineBreak = /[\n\v]/g;
  let [line, begin] = [1, lines[0] === 1 ? 0 : text.length];
  while (lineBreak.test(text)) {
    if (line++ === lines[1]) return { text, begin, end: lineBreak.lastIndex };
    if (line === lines[0]) begin = lineBreak.lastIndex;
  }
  return { text, begin, end: text.length };
}

function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : end;
}

/** The few lines after the one that holds an offset. */
export function textBelow(text: string, offset: number): string {
  const start = lineEnd(text, offset) + 1;
  return text.slice(start, start + 3 * MAX_SOURCE_LENGTH);
}

/** Visits each line that is not blank, and stops with the first fault that a visit returns. */
export function eachLine<Fault>(
  { text, begin, end, onProgress }: Passage,
  visit: (line: string, start: number) => Fault | undefined,
): Fault | undefined {
  for (let start = begin, count = 1; start < end; count++) {
    const stop = Math.min(lineEnd(text, start), end);
    const line = text.slice(start, stop).trimEnd();
    const fault = line ? visit(line, start) : undefined;
    if (fault) return fault;
    if (count % 2 ** 15 === 0) onProgress?.((start - begin) / (end - begin));
    start = stop + 1;
  }
  return undefined;
}

function countBreaks(text: string): number {
  let count = 0;
  for (const mark of ["\n", FOLD]) {
    for (let index = text.indexOf(mark); index >= 0; index = text.indexOf(mark, index + 1)) count++;
  }
  return count;
}

/** The text from an offset to the end of its line, or to `limit` if that comes first. */
export function sourceAt(text: string, offset: number, limit = Infinity, line?: number): Source {
  const piece = text.slice(offset, Math.min(lineEnd(text, offset), limit, offset + MAX_SOURCE_LENGTH));
  return {
    line: line ?? countBreaks(text.slice(0, offset)) + 1,
    text: piece.replace(/[\s\p{Cc}\p{Cf}]+/gu, " ").replace(/^[ ,;]+|[ ,;]+$/g, ""),
  };
}

/** The lines that hold none of the `used` offsets, which ascend. Bare brackets do not count. */
export function ignoredLines(
  text: string,
  used: readonly number[],
): { ignored: Source[]; ignoredCount: number } {
  const ignored: Source[] = [];
  let [ignoredCount, next, offset, number] = [0, 0, 0, 1];
  eachLine({ text, begin: 0, end: text.length }, (line, start) => {
    while ((used[next] ?? Infinity) < start) next++;
    if ((used[next] ?? Infinity) < start + line.length || !/[^\s[\],]/.test(line)) return;
    if (ignoredCount++ >= IGNORED_SAMPLE) return;
    [number, offset] = [number + countBreaks(text.slice(offset, start)), start];
    ignored.push(sourceAt(text, start, Infinity, number));
  });
  return { ignored, ignoredCount };
}
