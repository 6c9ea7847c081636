import type { Call, Site, Write } from "./execution";

export interface OutputLine {
  readonly text: string;
  readonly stream: Write["stream"];
  /** Where its pieces were printed, in order. */
  readonly sites: readonly Site[];
}

/** A call of `input()` whose result the program uses. */
export interface Question extends Site {
  readonly prompt: string;
  /** Missing if the answers had run out. */
  readonly answer?: string;
}

/** Where the moves may be. In each text, every line keeps its place in the whole output. */
export interface Printed {
  readonly stdout: string;
  /** The part of it that follows the program's first question, or all of it if there is none. */
  readonly answer: string;
  /** Where `logging` writes. */
  readonly stderr: string;
  readonly returned: string;
}

/** A prompt is shown with its answer, as in a terminal. */
function shownText({ text, stream, answer }: Write): string {
  return stream === "question" ? `${text.slice(0, -1)}${answer ?? ""}\n` : text;
}

export function outputLines(writes: readonly Write[]): OutputLine[] {
  const lines: { text: string; stream: Write["stream"]; sites: Site[] }[] = [];
  let open: (typeof lines)[number] | undefined;
  for (const write of writes) {
    for (const [piece, text = ""] of shownText(write).matchAll(/([^\r\n]*)(?:\r?\n|\r)|[^\r\n]+/g)) {
      const endsLine = /[\r\n]$/.test(piece);
      if (open?.stream !== write.stream) lines.push((open = { text: "", stream: write.stream, sites: [] }));
      open.text += endsLine ? text : piece;
      if (piece.trim()) open.sites.push(write);
      if (endsLine) open = undefined;
    }
  }
  return lines;
}

/** A question with no prompt of its own takes what the statement before it has printed. */
export function questionsIn(writes: readonly Write[]): Question[] {
  return writes.flatMap(({ text, stream, answer, line, call }, index) => {
    if (stream !== "question") return [];
    const before = writes[index - 1];
    const isPrompt = before?.stream === "stdout" && before.call === call && before.line === line - 1;
    const printed = isPrompt ? before.text.trim().split("\n").at(-1) : undefined;
    return [{ prompt: text.trim() || (printed ?? ""), answer: answer ?? undefined, line, call }];
  });
}

export function printedIn(lines: readonly OutputLine[]): Printed {
  const only = (stream: Write["stream"], first = 0): string =>
    lines.map((line, index) => (line.stream === stream && index >= first ? line.text : "")).join("\n");
  const firstQuestion = lines.findIndex(({ stream }) => stream === "question");
  return {
    answer: only("stdout", firstQuestion),
    stdout: only("stdout"),
    stderr: only("stderr"),
    returned: only("returned"),
  };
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
