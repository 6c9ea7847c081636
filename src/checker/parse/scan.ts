import { fail, ok, type Result } from "../../formats/result";
import { MAX_ENTRIES, recorder, TOO_MANY_LINES, type Sequence } from "../list";
import { withoutStacks } from "../positions/stacks";
import type { Cause } from "../report";
import { eachLine, sourceAt, type Passage } from "../text";
import { drawingFinder } from "./drawings";
import { eachPiece, findDivision, type Division } from "./pieces";
import { HEADING, parseHeader, spellRow, type Header } from "./table";
import { isValue, LONG_NUMBER, remembered, tokenize } from "./tokens";

const MAX_ENTRY_LENGTH = 4000;
/** Of text that does not repeat. With what each entry adds to it, their ids fit 16 bits. */
const MAX_PARSED_LENGTH = 1_000_000;
const ENTRY_COST = 16;
const LOOK_AHEAD = 600;
const MAX_REMEMBERED_LINES = 50_000;
const COMMENT_SIGN =
  /(?:#|\/\/)(?<=\w[\])},;."]{0,3}\s{1,40}..?)(?!\s*(?:\d|\w\W*$))(?<!(?:dis[ck]|peg|move|step) #)/i;

/** No disk or peg has three digits, so lines that differ only in such a number, a step, are alike. */
const keyOf = (text: string): string => text.replace(LONG_NUMBER, "100");

/** A comment follows a whole move. In "1 // A C", the sign only separates. */
function withoutComment(line: string): string {
  const before = line.slice(0, COMMENT_SIGN.exec(line)?.index);
  return before === line || tokenize(before).filter(isValue).length > 1 ? before : line;
}

const bare = remembered((line) => withoutComment(withoutStacks(line)));

/** A passage as a sequence of entries: its lines, or the pieces of a line that holds many moves. */
export function scan(passage: Passage): Result<Sequence<string>, Cause> {
  const entries = recorder<string>(passage);
  const knownTexts = new Map<string, number>();
  const knownLines = new Map<string, number | Division>();
  let header: Header | undefined;
  let parsedLength = 0;

  function idOf(text: string): number {
    const known = knownTexts.get(text) ?? knownTexts.get(keyOf(text));
    if (known !== undefined) return known;
    parsedLength += text.length + ENTRY_COST;
    knownTexts.set(keyOf(text), entries.distinct.length);
    return entries.distinct.push(text) - 1;
  }

  function add(id: number, offset: number): Cause | undefined {
    if (entries.add(id, offset) > MAX_ENTRIES) return TOO_MANY_LINES;
    return parsedLength > MAX_PARSED_LENGTH ? { kind: "too-much-text", limit: MAX_PARSED_LENGTH } : undefined;
  }

  /** The id of the line's one entry, or how it divides into many. */
  function parseNewLine(line: string, start: number): number | Division {
    const text = bare(spellRow(line, header));
    const known = knownTexts.get(keyOf(text));
    if (known !== undefined && text !== "") return known;
    const below = passage.text.slice(start + line.length, start + line.length + LOOK_AHEAD);
    // A last line heads nothing, unless it is all that was printed.
    const newHeader = below.trim() || entries.distinct.length === 0 ? parseHeader(line, below) : undefined;
    if (newHeader) {
      header = newHeader;
      knownLines.clear();
      return idOf(HEADING);
    }
    const division = findDivision(line, text);
    if (division) parsedLength += text.length;
    return division ?? idOf(text);
  }

  function parseLine(line: string, start: number): number | Division {
    if (line.length > MAX_ENTRY_LENGTH) return findDivision(line, line) ?? idOf("");
    const key = keyOf(line);
    const parsed = knownLines.get(key) ?? parseNewLine(line, start);
    if (knownLines.size < MAX_REMEMBERED_LINES) knownLines.set(key, parsed);
    return parsed;
  }

  function addPieces(line: string, division: Division, start: number): Cause | undefined {
    const moves = line.length > MAX_ENTRY_LENGTH ? line : withoutComment(line);
    return eachPiece(moves, division, (piece, offset): Cause | undefined => {
      if (piece.length <= MAX_ENTRY_LENGTH) return add(idOf(piece), start + offset);
      return { kind: "long-line", limit: MAX_ENTRY_LENGTH, source: sourceAt(passage.text, start) };
    });
  }

  const isDrawn = drawingFinder();
  const fault = eachLine(passage, (line, start) => {
    if (isDrawn(line)) return undefined;
    const parsed = knownLines.get(line) ?? parseLine(line, start);
    return typeof parsed === "number" ? add(parsed, start) : addPieces(line, parsed, start);
  });
  return fault ? fail(fault) : ok(entries.done());
}
