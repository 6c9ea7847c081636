import { createInterface } from "node:readline/promises";
import type { Solver } from "../engine/solver";
import { solverFor } from "../engine/solverFor";
import type { TableSpec } from "../engine/table";
import type { TerminalText } from "../i18n/terminal";

const QUIET_BUILD_MS = 1000;
const CLEAR_LINE = "\r\x1b[K";

export function errorCode(error: unknown): unknown {
  return error instanceof Error && "code" in error ? error.code : undefined;
}

// `print` hears of each error through its callback; unheard here, the event would crash the process.
process.stdout.on("error", () => undefined);

/** Writes to standard output at the reader's pace, and stops quietly when the reader leaves. */
export async function print(pieces: Iterable<string>): Promise<void> {
  for (const piece of pieces) {
    const error = await new Promise<Error | null | undefined>((resolve) =>
      process.stdout.write(piece, resolve),
    );
    if (errorCode(error) === "EPIPE" || errorCode(error) === "ERR_STREAM_DESTROYED") return;
    if (error) throw error;
  }
}

/** The user's answer, or undefined when they close the input instead. */
export async function ask(question: string): Promise<string | undefined> {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<undefined>((resolve) => prompt.once("close", () => resolve(undefined)));
  const answer = await Promise.race([prompt.question(question), closed]).catch(() => undefined);
  prompt.close();
  if (answer === undefined) process.stderr.write("\n");
  return answer;
}

/** The puzzle's solver. A table that takes over a second shows its progress at a terminal. */
export function solverWithProgress(spec: TableSpec, text: TerminalText): Solver {
  const began = performance.now();
  let shown = "";
  const solver = solverFor(spec, (fraction) => {
    if (!process.stderr.isTTY || performance.now() - began < QUIET_BUILD_MS) return;
    const line = text.building(fraction);
    if (line !== shown) process.stderr.write(CLEAR_LINE + line);
    shown = line;
  });
  if (shown) process.stderr.write(CLEAR_LINE);
  return solver;
}
