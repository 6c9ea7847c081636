import { unreadable, type Gist, type Report } from "../report";
import { lineCounter, sourceAt } from "../text";
import type { Trial } from "./verdict";

function gistOf({ list: { text, offsets }, report }: Trial): Gist | undefined {
  if (report.verdict === "unreadable" || offsets.length === 0) return undefined;
  const lineAt = lineCounter(text);
  const [firstLine, lastLine] = [lineAt(offsets[0] ?? 0), lineAt(offsets.at(-1) ?? 0)];
  return { firstLine, lastLine, moves: report.moves, verdict: report.verdict };
}

/** Refuses a text for the line at `offset`, and shows both readings, where both have a verdict. */
export function doubtfulLine(offset: number, first: Trial, second?: Trial): Report {
  const [one, other] = [gistOf(first), second && gistOf(second)];
  const source = sourceAt(first.list.text, offset);
  return unreadable({ kind: "doubtful-line", source, ...(one && other && { readings: [one, other] }) });
}
