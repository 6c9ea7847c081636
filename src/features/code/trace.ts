import type { Call, Site, Write } from "../../workers/program/protocol";

export interface OutputLine {
  readonly text: string;
  readonly aside: boolean;
  /** Where its pieces were printed, in order. */
  readonly sites: readonly Site[];
}

export function outputLines(writes: readonly Write[]): OutputLine[] {
  const lines: { text: string; aside: boolean; sites: Site[] }[] = [];
  let open: (typeof lines)[number] | undefined;
  for (const write of writes) {
    for (const [piece, text = ""] of write.text.matchAll(/([^\r\n]*)(?:\r?\n|\r)|[^\r\n]+/g)) {
      const endsLine = /[\r\n]$/.test(piece);
      if (open?.aside !== write.aside) lines.push((open = { text: "", aside: write.aside, sites: [] }));
      open.text += endsLine ? text : piece;
      if (piece.trim()) open.sites.push(write);
      if (endsLine) open = undefined;
    }
  }
  return lines;
}

/** Standard output, with every line in its place; or else the rest, which is where `logging` writes. */
export function textToJudge(lines: readonly OutputLine[]): string {
  const printed = lines.some(({ text, aside }) => !aside && text.trim());
  return lines.map(({ text, aside }) => (aside && printed ? "" : text)).join("\n");
}

/** Where the move at `index` was printed. `moveLines` holds each move's line of output, from 1. */
export function siteOfMove(
  lines: readonly OutputLine[],
  moveLines: Uint32Array,
  index: number,
): Site | undefined {
  const line = moveLines[index];
  if (line === undefined) return undefined;
  const sites = lines[line - 1]?.sites ?? [];
  const [first, last] = [moveLines.indexOf(line), moveLines.lastIndexOf(line)];
  // Moves that share a line are told apart if each was a piece of its own, with or without a heading.
  const pieces = [sites, sites.slice(1)].find(({ length }) => length === last - first + 1);
  return pieces?.[index - first] ?? sites.at(-1);
}

/** The calls under way at a site, outermost first. */
export function callsAt(calls: readonly Call[], site: Site | undefined): Call[] {
  const outer = (inner: Site | undefined): Call | undefined => calls[inner?.call ?? -1];
  const stack: Call[] = [];
  for (let call = outer(site); call; call = outer(call)) stack.push(call);
  return stack.reverse();
}
