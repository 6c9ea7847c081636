import { decodeHTMLStrict } from "entities/decode";
import { FOLD } from "../text";

const ESCAPE = "\x1b";
/** Colour codes, and the zeros of UTF-16 that was taken for single bytes. */
const INVISIBLE = new RegExp(String.raw`${ESCAPE}\[[\d;?]{0,30}[a-zA-Z]|[\0\u200b-\u200f\ufeff]`, "g");
const TEX_ARROW = /\\(?:to\b|(?:long)?rightarrow)/gi;
const TEX_STYLE = /\\(?:text\w{0,2}|math\w\w|boxed|quad)\b/g;
const TIME_STAMP = /(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?/g;
/** The frames of a traceback quote the program, which may read like moves. */
const FRAME = /^ {2}File ".*, line \d+.*(?:\r?\n {4}.*){0,9}/gm;
/** A record that is printed a field a line: indented JSON, or YAML. */
const OPEN_RECORD = /[[{]\r?\n[^[\]{}#/]{1,160}[\]}]/g;
const FIELD_LINE =
  /\n(?= {1,12}(?:from|to|disk|source|target):? \S{1,12}\r?$)|\n(?=from )(?<=^move dis[ck] \d+\r?\n)/gim;
/** The first line of a move that takes two: "Pick up from A", then "Put down on C". */
const FIRST_HALF =
  /(?:^|\v)(?: {0,12}from|.{0,20}\b(?:pick|take|pop|lift|remove)(?:p?e?d)?)\b.{1,40}\r?\n(?=(?: {0,12}to|.{0,20}\b(?:place|put|push|drop)(?:p?e?d)?)\b)/gim;
const SAMPLE_LENGTH = 2 ** 14;

/** A model's answer inside JSON, as it would be printed. Any other text stays as it is. */
function unwrapped(text: string): string {
  const lines: string[] = [];
  try {
    JSON.parse(text, (key, value: unknown) => {
      if (typeof value === "number") lines.push(`${key}: ${value}`);
      if (typeof value === "string" && value.includes("\n")) lines.push(value);
    });
  } catch {
    return text.trim().includes("\n") ? text : text.replaceAll("\\n", "\n");
  }
  return lines.join("\n");
}

/** Undoes what terminals, keyboards and markup do to a list. No line changes its number. */
export function cleanText(raw: string): string {
  let text = raw.includes("\\n") ? unwrapped(raw) : raw;
  // Each test spares a long list a slower search.
  if (text.includes("&")) text = decodeHTMLStrict(text);
  if (/[^\n -~]/.test(text)) {
    text = text.normalize("NFKC").replace(INVISIBLE, "").replaceAll("’", "'").replaceAll(FOLD, " ");
    text = text.replace(/\r(?!\n)/g, "\n");
  }
  if (text.includes("\\")) text = text.replace(TEX_ARROW, "→").replace(TEX_STYLE, "");
  if (text.includes('File "')) text = text.replace(FRAME, (frame) => frame.replace(/.+/g, ""));
  const sample = text.slice(0, SAMPLE_LENGTH);
  if (sample.search(TIME_STAMP) >= 0) text = text.replace(TIME_STAMP, "");
  const fold = (lines: string): string => lines.replaceAll("\n", FOLD);
  if (text.includes("\n ") || /[[{]\r?\n|\nfrom/i.test(sample))
    text = text.replace(OPEN_RECORD, fold).replace(FIELD_LINE, FOLD);
  const halves = (/put|p[lu][as]|drop|^ *to/im.test(sample) && sample.match(FIRST_HALF)) || [];
  if (halves.filter((half) => !/ to | on(?:to)? |[>→]/i.test(half))[0]) text = text.replace(FIRST_HALF, fold);
  return text;
}
