import type { Peg } from "../../engine/position";
import { pegLetter } from "../../formats/notation";
import type { Line } from "../../game/callStack";
import type { Call } from "../../game/recursion";

/** The textbook program, which is Python in every language. */
export const PROGRAM: readonly { readonly code: string; readonly line?: Line }[] = [
  { code: "def hanoi(n, source, target, spare):", line: "entry" },
  { code: "    if n == 0:" },
  { code: "        return", line: "base-case" },
  { code: "    hanoi(n - 1, source, spare, target)", line: "first-call" },
  { code: '    print(source, "->", target)', line: "print" },
  { code: "    hanoi(n - 1, spare, target, source)", line: "second-call" },
];

export const KEYWORD = /\b(def|if|return)\b/;

export function lineNumber(wanted: Line): number {
  return PROGRAM.findIndex(({ line }) => line === wanted) + 1;
}

const quoted = (peg: Peg): string => `"${pegLetter(peg)}"`;

export function callCode({ disks, from, to, via }: Call): string {
  return `hanoi(${disks}, ${quoted(from)}, ${quoted(to)}, ${quoted(via)})`;
}

export function printCode({ from, to }: Call): string {
  return `print(${quoted(from)}, "->", ${quoted(to)})`;
}

export function argumentsCode({ disks, from, to, via }: Call): string {
  return `n=${disks}, source=${quoted(from)}, target=${quoted(to)}, spare=${quoted(via)}`;
}
