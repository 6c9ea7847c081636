import { fail, ok, type Result } from "../formats/result";
import type { Cause } from "./report";
import { afterPrompt, eachPiece, findRun, type Run } from "./runs";
import { withoutStacks } from "./stacks";
import { parseHeader, spellRow, type Header } from "./table";
import { eachLine, sourceAt, textBelow, type Passage } from "./text";
import { tokenize, type Token } from "./tokens";

/** A line, or a piece of a line that holds many moves. */
export interface Item {
  readonly text: string;
  readonly tokens: readonly Token[];
}

/**
 * A text as a sequence of items. A million moves are some hundred distinct items over and over,
 * so each is parsed once, and the rest of the work is a look-up.
 */
export interface Scan {
  readonly items: readonly Item[];
  /** For each entry of the sequence, its index in `items` and its offset in the text. */
  readonly ids: readonly number[];
  readonly offsets: readonly number[];
}

const MAX_ITEM_LENGTH = 4000;
/** Of distinct text, which takes far longer to parse than a repeat takes to look up. */
const MAX_PARSED_LENGTH = 1_000_000;
const MAX_ENTRIES = 20_000_000;
const MAX_REMEMBERED_LINES = 50_000;
const TRAILING_COMMENT =
  /(?<=\w[\])},;."]{0,3}\s{1,40})(?:#|\/\/)(?!\s*\d)(?<!(?:dis[ck]|peg|move|step) #).*/i;

/** No disk or peg has three digits, so lines that differ only in such a number, a step, are alike. */
function keyOf(text: string): string {
  return text.replace(/\d{3,}/g, "100");
}

export function scanItems(passage: Passage): Result<Scan, Cause> {
  const items: Item[] = [];
  const ids: number[] = [];
  const offsets: number[] = [];
  const itemIds = new Map<string, number>();
  const knownLines = new Map<string, number | Run>();
  let header: Header | undefined;
  let parsedLength = 0;

  function idOf(text: string): number {
    let id = itemIds.get(text) ?? itemIds.get(keyOf(text));
    if (id === undefined) {
      id = items.push({ text, tokens: tokenize(text) }) - 1;
      itemIds.set(keyOf(text), id);
      parsedLength += text.length + 10;
    }
    return id;
  }

  function add(id: number, offset: number): Cause | undefined {
    ids.push(id);
    offsets.push(offset);
    return parsedLength > MAX_PARSED_LENGTH || ids.length > MAX_ENTRIES
      ? { kind: "too-much-text" }
      : undefined;
  }

  function parseLine(line: string, below: string): number | Run {
    if (line.length > MAX_ITEM_LENGTH) return findRun(line) ?? idOf(line);
    const text = withoutStacks(spellRow(line, header)).replace(TRAILING_COMMENT, "");
    const known = itemIds.get(keyOf(text));
    if (known !== undefined) return known;
    parsedLength += text.length;
    return (findRun(text) && findRun(line)) ?? afterPrompt(line, below) ?? idOf(text);
  }

  function addRun(line: string, start: number, run: Run): Cause | undefined {
    const moves = line.length > MAX_ITEM_LENGTH ? line : line.replace(TRAILING_COMMENT, "");
    return eachPiece(moves, run, (piece, offset): Cause | undefined => {
      if (piece.length > MAX_ITEM_LENGTH) return { kind: "long-line", source: sourceAt(passage.text, start) };
      if (ids.length % 2 ** 15 === 0) passage.onProgress?.((start + offset) / passage.end);
      return add(idOf(piece), start + offset);
    });
  }

  const fault = eachLine(passage, (line, start) => {
    const isShort = line.length <= MAX_ITEM_LENGTH;
    let parsed = isShort ? (knownLines.get(line) ?? knownLines.get(keyOf(line))) : undefined;
    if (parsed === undefined) {
      const below = textBelow(passage.text, start);
      const newHeader = parseHeader(line, below);
      if (newHeader) {
        header = newHeader;
        knownLines.clear();
        parsedLength += line.length;
        return add(idOf("heading"), start);
      }
      parsed = parseLine(line, below);
      if (isShort && knownLines.size < MAX_REMEMBERED_LINES) knownLines.set(keyOf(line), parsed);
    }
    return typeof parsed === "number" ? add(parsed, start) : addRun(line, start, parsed);
  });
  return fault ? fail(fault) : ok({ items, ids, offsets });
}
