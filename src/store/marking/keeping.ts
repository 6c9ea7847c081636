import type { Row } from "../../marking/row";
import { makeSavedRow, makeSavedRunning, parseSavedRow, parseSavedRunning } from "../../marking/savedRow";
import { keeper } from "../keeper";
import { readText, removeText, writeText } from "../storage";
import { send, useMarking } from "./store";

const RUNNING_KEY = "hanoi:marking";
const ANSWERS_KEY = "hanoi:answers";
const VIEW_KEY = "hanoi:code-view";

const stored = keeper("hanoi:handed-in:", parseSavedRow, makeSavedRow);

/** A page that ends in good order takes the note away. So one that is found names the file that crashed a tab. */
export function noteRunning(path: string | undefined): void {
  if (path === undefined) removeText(RUNNING_KEY);
  else writeText(RUNNING_KEY, makeSavedRunning(path));
}

function loadRows(): Map<string, Row> {
  const rows = new Map(stored.readAll().map((row) => [row.path, row]));
  const crashed = rows.get(parseSavedRunning(readText(RUNNING_KEY) ?? "") ?? "");
  if (crashed && !crashed.mark) {
    const row = { ...crashed, hasCrashed: true };
    rows.set(row.path, row);
    stored.write(row, row.path);
  }
  return rows;
}

function saveChanges(rows: readonly Row[], before: readonly Row[]): void {
  const [unchanged, paths] = [new Set(before), new Set(rows.map(({ path }) => path))];
  for (const row of rows) if (!unchanged.has(row)) stored.write(row, row.path);
  for (const { path } of before) if (!paths.has(path)) stored.remove(path);
}

/** The class is the browser's, until it is discarded. */
export function keepClass(): void {
  let isAdopting = false;
  function adopt(rows: ReadonlyMap<string, Row | undefined>): void {
    isAdopting = true;
    send({ kind: "found", rows });
    isAdopting = false;
  }
  useMarking.subscribe(
    ({ rows }) => rows,
    (rows, before) => isAdopting || saveChanges(rows, before),
  );
  adopt(loadRows());
  stored.listen(adopt);
  window.addEventListener("pagehide", () => noteRunning(undefined));
}

/** The answers, and whether the editor or the class is shown, are the tab's. They outlast a reload. */
export function keepTab(): void {
  const answers = readText(ANSWERS_KEY, "sessionStorage");
  if (answers !== undefined) send({ kind: "type-answers", answers });
  if (readText(VIEW_KEY, "sessionStorage") === "own") send({ kind: "show", view: { kind: "own" } });
  useMarking.subscribe(
    (state) => state.answers,
    (typed) => writeText(ANSWERS_KEY, typed, "sessionStorage"),
  );
  useMarking.subscribe(
    (state) => state.view.kind,
    (view) => writeText(VIEW_KEY, view, "sessionStorage"),
  );
}
