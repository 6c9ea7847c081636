import { moveBlocks } from "../engine/blocks";
import { applyMove, stacks, type Disk, type DiskMove, type Position } from "../engine/position";
import type { Path } from "../engine/solver";
import { makePosition, pegLetter } from "./notation";

export const SOLUTION_FORMATS = ["moves", "pairs", "json", "positions", "states"] as const;
export type SolutionFormat = (typeof SOLUTION_FORMATS)[number];

/** The moves of a path after `begin` and up to `end`. */
export interface Excerpt {
  readonly path: Path;
  readonly pegs: number;
  readonly begin: bigint;
  readonly end: bigint;
}

/** What differs between languages. */
export interface Wording {
  readonly instruction: (move: DiskMove) => string;
  readonly state: (pegs: readonly Disk[][]) => string;
}

export function letteredState(pegs: readonly Disk[][]): string {
  return pegs.map((disks, peg) => [`${pegLetter(peg)}:`, ...disks].join(" ")).join(" | ");
}

/** The trace that Chinese courses print. */
export function chineseState(pegs: readonly Disk[][]): string {
  return pegs.map((disks, peg) => `第${peg}根柱:${disks.map((disk) => `${disk} `).join("")},`).join("");
}

export function* eachMove(
  { path, begin, end }: Excerpt,
  write: (move: DiskMove) => string,
): Generator<string> {
  const written = new WeakMap<readonly DiskMove[], string>();
  for (const block of moveBlocks(path, begin, end)) {
    const text = written.get(block) ?? block.map(write).join("");
    written.set(block, text);
    if (text) yield text;
  }
}

function* eachPosition(
  { path, begin, end }: Excerpt,
  write: (position: Position) => string,
): Generator<string> {
  let position = path.positionAfter(begin);
  yield `${write(position)}\n`;
  for (const block of moveBlocks(path, begin, end)) {
    yield block.map((move) => `${write((position = applyMove(position, move)))}\n`).join("");
  }
}

function* jsonArray(excerpt: Excerpt): Generator<string> {
  let first = true;
  yield "[";
  for (const items of eachMove(excerpt, ({ disk, from, to }) => `,[${disk},${from},${to}]`)) {
    yield first ? items.slice(1) : items;
    first = false;
  }
  yield "]\n";
}

/** The text of a solution, piece by piece, in constant memory. */
export function* makeSolution(excerpt: Excerpt, format: SolutionFormat, wording: Wording): Generator<string> {
  switch (format) {
    case "moves":
      yield* eachMove(excerpt, (move) => `${wording.instruction(move)}\n`);
      break;
    case "pairs":
      yield `${excerpt.end - excerpt.begin}\n`;
      yield* eachMove(excerpt, ({ from, to }) => `${from + 1} ${to + 1}\n`);
      break;
    case "json":
      yield* jsonArray(excerpt);
      break;
    case "positions":
      yield* eachPosition(excerpt, makePosition);
      break;
    case "states":
      yield* eachPosition(excerpt, (position) => wording.state(stacks(position, excerpt.pegs)));
  }
}
