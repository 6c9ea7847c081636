import { fail, ok, type Result } from "../../formats/result";
import { MAX_ENTRIES, recorder, TOO_MANY_LINES, type Sequence } from "../list";
import { withoutStacks } from "../positions/stacks";
import type { Cause } from "../report";
import { eachLine, sourceAt, type Passage } from "../text";
import { drawingFinder } from "./drawings";
import { eachPiece, findRun, type Run } from "./pieces";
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
  const [knownTexts, knownLines] = [new Map<string, number>(), new Map<string, number | Run>()];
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

  function parseLine(line: string, start: number): number | Run {
    const below = passage.text.slice(start + line.length, start + line.length + LOOK_AHEAD);
    if (line.length > MAX_ENTRY_LENGTH) return findRun(line, line) ?? idOf("");
    const alike = knownLines.get(keyOf(line));
    if (alike !== undefined) return alike;
    const text = bare(spellRow(line, header));
    const known = knownTexts.get(keyOf(text));
    const newHeader = (known === undefined || text === "") && parseHeader(line, below);
    if (newHeader) {
      header = newHeader;
      knownLines.clear();
    }
    const parsed = newHeader ? idOf(HEADING) : (known ?? findRun(line, text) ?? idOf(text));
    if (typeof parsed !== "number") parsedLength += text.length;
    if (knownLines.size < MAX_REMEMBERED_LINES) knownLines.set(keyOf(line), parsed);
    return parsed;
  }

  const isDrawn = drawingFinder();
  const fault = eachLine(passage, (line, start) => {
    if (isDrawn(line)) return undefined;
    const parsed = knownLines.get(line) ?? parseLine(line, start);
    if (typeof parsed === "number") return add(parsed, start);
    return eachPiece(
      line.length > MAX_ENTRY_LENGTH ? line : withoutComment(line),
      parsed,
      (piece, offset): Cause | undefined => {
        if (piece.length <= MAX_ENTRY_LENGTH) return add(idOf(piece), start + offset);
        return { kind: "long-line", limit: MAX_ENTRY_LENGTH, source: sourceAt(passage.text, start) };
      },
    );
  });
  return fault ? fail(fault) : ok(entries.done());
}
