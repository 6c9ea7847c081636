// A row of JSON Lines: a list, its puzzle, and whatever else its author keeps there.

import { parseTree, type Node } from "jsonc-parser";
import { checkList } from "../../checker/check";
import type { Cause, RowFault } from "../../checker/report";
import { at } from "../../engine/position";
import { PUZZLE_SETTINGS, type PuzzleSettings } from "../../formats/puzzle";
import { fail, ok, type Result } from "../../formats/result";

/** Each value is JSON as the row wrote it, since parsing would round a long number. */
export interface OwnFields {
  readonly id: string;
  readonly extra: ReadonlyMap<string, string>;
}

/** One list to judge. Only a row has settings and fields of its own. */
export interface Entry {
  readonly list: Result<string, Cause>;
  /** Of the file that is the list. */
  readonly encoding?: string;
  readonly settings?: PuzzleSettings;
  readonly own?: OwnFields;
}

export const NO_FIELDS: OwnFields = { id: "null", extra: new Map() };

const KNOWN_KEYS = new Set(["id", "text", ...PUZZLE_SETTINGS]);
const SAMPLE_ROWS = 5;

/** The source of each member of an object that is known to be valid JSON. */
function membersOf(object: string): Map<string, string> {
  // A tab can only stand between values, where the escape that it would get in the output is no JSON.
  const sourceOf = ({ offset, length }: Node): string =>
    object.slice(offset, offset + length).replaceAll("\t", " ");
  const members = parseTree(object)?.children ?? [];
  return new Map(
    members.map(({ children = [] }) => [String(at(children, 0).value), sourceOf(at(children, 1))]),
  );
}

const isObject = (line: string): boolean => line.trimStart().startsWith("{");

function entryOf(line: string, number: number): Entry {
  const row = JSON.parse(line) as Partial<Record<string, unknown>>;
  // A count may be a number, and a position its stacks. An empty value counts as left out.
  const written = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));
  const names = PUZZLE_SETTINGS.filter((name) => (row[name] ?? "") !== "");
  const members = membersOf(line);
  return {
    list:
      typeof row.text === "string" ? ok(row.text) : fail({ kind: "bad-row", line: number, fault: "no-text" }),
    settings: Object.fromEntries(names.map((name) => [name, written(row[name])])),
    own: {
      id: members.get("id") ?? NO_FIELDS.id,
      extra: new Map([...members].filter(([key]) => !KNOWN_KEYS.has(key))),
    },
  };
}

function parseRow(line: string, number: number): Entry {
  const broken = (fault: RowFault): Entry => ({
    list: fail({ kind: "bad-row", line: number, fault }),
    own: NO_FIELDS,
  });
  try {
    return isObject(line) ? entryOf(line, number) : broken("not-json");
  } catch (error) {
    // Thousands of brackets inside each other overflow the stack.
    return broken(error instanceof RangeError ? "too-deep" : "not-json");
  }
}

export function parseRows(text: string): Entry[] {
  return text.split(/\r\n?|\n/).flatMap((line, index) => (line.trim() ? parseRow(line, index + 1) : []));
}

/** Whether the text opens with rows that hold whole lists, and not with a move in each. */
export function opensWithRows(text: string): boolean {
  const rows = parseRows(text.split("\n", SAMPLE_ROWS).filter(isObject).join("\n"));
  const reports = rows.flatMap(({ list }) => (list.ok ? checkList(list.value) : []));
  return reports.length > 1 && reports.some((report) => report.verdict !== "unreadable" && report.moves > 1);
}
