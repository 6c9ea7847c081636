import { fail, ok, type Result } from "../../formats/result";
import type { Cause } from "../report";
import { afterPrompt, eachPiece, findRun, type Run } from "./pieces";
import { remembered } from "./remembered";
import { withoutStacks } from "./stacks";
import { parseHeader, spellRow, type Header } from "./table";
import { eachLine, sourceAt, textBelow, type Passage } from "./text";
import { GROUPED_NUMBER, isValue, tokenize } from "./tokens";

/**
 * A passage as a sequence of entries: its lines, or the pieces of a line that holds many moves.
 * Each different one is parsed once, and the rest of the work is a look-up.
 */
export interface Scan {
  readonly texts: readonly string[];
  /** For each entry, its index in `texts` and its offset in the whole text. */
  readonly ids: Uint16Array;
  readonly offsets: Uint32Array;
}

export const MAX_ENTRIES = 20_000_000;
export const TOO_MANY_LINES: Cause = { kind: "too-many-lines", limit: MAX_ENTRIES };
const MAX_ENTRY_LENGTH = 4000;
/** Of text that does not repeat. With what each entry adds, its `texts` fit 16-bit ids. */
const MAX_PARSED_LENGTH = 1_000_000;
const ENTRY_COST = 16;
const MAX_REMEMBERED_LINES = 50_000;
const COMMENT_SIGN =
  /(?<=\w[\])},;."]{0,3}\s{1,40})(?:#|\/\/)(?!\s*(?:\d|\w\W*$))(?<!(?:dis[ck]|peg|move|step) #)/i;
/** No disk or peg has three digits, so lines that differ only in such a number, a step, are alike. */
export const LONG_NUMBER = new RegExp(String.raw`${GROUPED_NUMBER}|\d{3,}`, "g");

const keyOf = (text: string): string => text.replace(LONG_NUMBER, "100");

/** A comment follows a whole move. In "1 // A C", the sign only separates. */
function withoutComment(line: string): string {
  const before = line.slice(0, COMMENT_SIGN.exec(line)?.index);
  return before === line || tokenize(before).filter(isValue).length > 1 ? before : line;
}

const bare = remembered((line) => withoutComment(withoutStacks(line)));

export function scan(passage: Passage): Result<Scan, Cause> {
  // Memory that is never written costs nothing, so there is room for the most that could come.
  const room = Math.min(passage.end - passage.begin, MAX_ENTRIES);
  const [ids, offsets] = [new Uint16Array(room), new Uint32Array(room)];
  const texts: string[] = [];
  const knownTexts = new Map<string, number>();
  const knownLines = new Map<string, number | Run>();
  let header: Header | undefined;
  let count = 0;
  let parsedLength = 0;

  function idOf(text: string): number {
    let id = knownTexts.get(text) ?? knownTexts.get(keyOf(text));
    if (id === undefined) {
      id = texts.push(text) - 1;
      knownTexts.set(keyOf(text), id);
      parsedLength += text.length + ENTRY_COST;
    }
    return id;
  }

  function add(id: number, offset: number): Cause | undefined {
    if (count === MAX_ENTRIES) return TOO_MANY_LINES;
    ids[count] = id;
    offsets[count++] = offset;
    return parsedLength > MAX_PARSED_LENGTH ? { kind: "too-much-text", limit: MAX_PARSED_LENGTH } : undefined;
  }

  function parseLine(line: string, start: number): number | Run {
    const below = (): string => textBelow(passage.text, start);
    const text = bare(spellRow(line, header));
    const known = knownTexts.get(keyOf(text));
    const newHeader = (known === undefined || text === "") && parseHeader(line, below);
    if (newHeader) {
      header = newHeader;
      knownLines.clear();
      return idOf("heading");
    }
    if (known === undefined) parsedLength += text.length;
    const parsed = known ?? (findRun(text) && findRun(line)) ?? afterPrompt(line, below) ?? idOf(text);
    if (knownLines.size < MAX_REMEMBERED_LINES) knownLines.set(keyOf(line), parsed);
    return parsed;
  }

  function addRun(line: string, start: number, run: Run): Cause | undefined {
    return eachPiece(line, run, (piece, offset): Cause | undefined => {
      if (piece.length > MAX_ENTRY_LENGTH)
        return { kind: "long-line", limit: MAX_ENTRY_LENGTH, source: sourceAt(passage.text, start) };
      if (count % 2 ** 15 === 0) passage.onProgress?.((start + offset) / passage.end);
      return add(idOf(piece), start + offset);
    });
  }

  const fault = eachLine(passage, (line, start) => {
    const longRun = line.length > MAX_ENTRY_LENGTH && findRun(line);
    if (longRun) return addRun(line, start, longRun);
    const parsed = knownLines.get(line) ?? knownLines.get(keyOf(line)) ?? parseLine(line, start);
    return typeof parsed === "number" ? add(parsed, start) : addRun(withoutComment(line), start, parsed);
  });
  return fault
    ? fail(fault)
    : ok({ texts, ids: ids.subarray(0, count), offsets: offsets.subarray(0, count) });
}
