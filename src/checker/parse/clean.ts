import { decodeHTMLStrict } from "entities/decode";
import { FOLD } from "../text";

const ESCAPE = "\x1b";
/** Colour codes, and characters with no width. */
const INVISIBLE = new RegExp(String.raw`${ESCAPE}\[[\d;?]{0,30}[a-zA-Z]|[\u200b-\u200f\ufeff]`, "g");
const TEX_ARROW = /\\(?:to\b|(?:long)?rightarrow)/gi;
const TEX_STYLE = /\\(?:text\w{0,2}|math\w\w|boxed|quad)\b/g;
const TIME_STAMP = /(?:\d{4}-\d\d-\d\d[ T])?\d\d:\d\d:\d\d(?:[.,]\d{1,9})?/g;
/** In Markdown, in HTML, or with a stroke through each character. */
const STRUCK_OUT =
  /(?<![\w~])~~(?![\s~>])[^~\n]{1,400}(?<!\s)~~(?![~>])|<(del|strike)>.{1,400}?<\/\1>|.[\u0335\u0336]/giu;
/** Of a tool call or a message. Its letters and digits are random. */
const IDENTIFIER = /"(?:\w+_)?id": ?"[\w-]{6,80}",?/g;
/** The frames of a traceback quote the program, which may read like moves. */
const FRAME = /^ {2}File ".*, line \d+.*(?:\r?\n {4}.*){0,9}/gm;
/** A record that is printed a field a line: indented JSON, or YAML. */
const OPEN_RECORD = /[[{]\r?\n[^[\]{}#/]{1,160}[\]}]/g;
const FIELD_LINE =
  /\n(?= {1,12}(?:from|to|disk|source|target):? (?![[(])\S{1,12}\r?$)|\n(?=from )(?<=^move dis[ck] \d+\r?\n)/gim;
/** The first line of a move that takes two: "Pick up from A", then "Put down on C". */
const FIRST_HALF =
  /(?:^|\v)(?: {0,12}from|.{0,20}\b(?:pick|take|pop|lift|remove)(?:p?e?d)?)\b.{1,40}\r?\n(?=(?: {0,12}to|.{0,20}\b(?:place|put|push|drop)(?:p?e?d)?)\b)/gim;
const SAMPLE_LENGTH = 2 ** 14;

/** A model's answer inside JSON, as it would be printed. Any other text stays as it is. */
function unwrapped(text: string): string {
  if (!text.includes("\\n")) return text;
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

// Each step first tests for a sign of its trouble, which spares a long list a slower search.

function withPlainCharacters(raw: string): string {
  const text = raw.includes("&") ? decodeHTMLStrict(raw) : raw;
  if (!/[^\n -~]/.test(text)) return text;
  const plain = text.normalize("NFKC").replace(INVISIBLE, "").replaceAll("’", "'");
  return plain.replaceAll(FOLD, " ").replace(/\r(?!\n)/g, "\n");
}

function withoutTex(text: string): string {
  return text.includes("\\") ? text.replace(TEX_ARROW, "→").replace(TEX_STYLE, "") : text;
}

function withoutStruckOut(text: string): string {
  return ["~~", "</", "\u0335", "\u0336"].some((sign) => text.includes(sign))
    ? text.replace(STRUCK_OUT, "")
    : text;
}

/** A tool call holds its arguments as JSON inside a string. */
function withPlainQuotes(text: string): string {
  return text.includes('\\"') ? text.replace(/\\{1,7}"/g, '"') : text;
}

function withoutFrames(text: string): string {
  return text.includes('File "') ? text.replace(FRAME, (frame) => frame.replace(/.+/g, "")) : text;
}

function withoutTimeStamps(text: string): string {
  return text.slice(0, SAMPLE_LENGTH).search(TIME_STAMP) >= 0 ? text.replace(TIME_STAMP, "") : text;
}

function withoutIdentifiers(text: string): string {
  return text.slice(0, SAMPLE_LENGTH).includes('id":') ? text.replace(IDENTIFIER, "") : text;
}

const fold = (lines: string): string => lines.replaceAll("\n", FOLD);

function withRecordsFolded(text: string): string {
  const hasRecords = text.includes("\n ") || /[[{]\r?\n|\nfrom/i.test(text.slice(0, SAMPLE_LENGTH));
  return hasRecords ? text.replace(OPEN_RECORD, fold).replace(FIELD_LINE, FOLD) : text;
}

function withHalvesFolded(text: string): string {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const halves = /put|p[lu][as]|drop|^ *to/im.test(sample) ? sample.match(FIRST_HALF) : null;
  const lacksTarget = (half: string): boolean => !/ to | on(?:to)? |[>→]/i.test(half);
  return halves?.some(lacksTarget) ? text.replace(FIRST_HALF, fold) : text;
}

const STEPS = [
  unwrapped,
  withPlainCharacters,
  withoutTex,
  withoutStruckOut,
  withPlainQuotes,
  withoutFrames,
  withoutTimeStamps,
  withoutIdentifiers,
  withRecordsFolded,
  withHalvesFolded,
];

/** Undoes what terminals, keyboards and markup do to a list. No line changes its number. */
export function cleanText(raw: string): string {
  return STEPS.reduce((text, step) => step(text), raw);
}
