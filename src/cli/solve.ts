import { isProved, solverWithoutTable } from "../engine/optimum";
import type { Puzzle } from "../engine/puzzle";
import { knownPath } from "../engine/solver";
import { normalize, parseCount } from "../formats/notation";
import { parseChoice, parsePuzzle } from "../formats/puzzle";
import {
  chineseState,
  letteredState,
  makeSolution,
  SOLUTION_FORMATS,
  type Wording,
} from "../formats/solution";
import { describe } from "../i18n/describe";
import { TERMINAL_TEXT } from "../i18n/terminal";
import { flagsOf, PUZZLE_FLAGS, settingOrThrow, UsageError, type Command, type Invocation } from "./command";
import { ask, print, solverWithProgress } from "./terminal";

const FLOOD_MOVES = 100_000n;

async function choosePuzzle({ values, positionals: [argument], text }: Invocation): Promise<Puzzle> {
  if (argument !== undefined && values.disks !== undefined && argument !== values.disks) {
    throw new UsageError(text.twoDiskCounts(argument, values.disks));
  }
  const disks = argument ?? values.disks;
  const puzzle = settingOrThrow(parsePuzzle({ ...values, disks }), text);
  const impliesCount = [values.from, values.to].some((value) => normalize(value ?? "").length > 1);
  if (disks !== undefined || impliesCount) return puzzle;

  while (process.stdin.isTTY) {
    const answer = await ask(text.askDisks);
    if (answer === undefined) break;
    const asked = parsePuzzle({ ...values, disks: answer });
    if (asked.ok) return asked.value;
    console.error(describe(text.settingFaults, asked.fault));
  }
  throw new UsageError(text.needsDisks);
}

function countFlag({ values, text }: Invocation, flag: string, max?: bigint): bigint | undefined {
  const value = values[flag];
  if (value === undefined) return undefined;
  const count = parseCount(value);
  if (count === undefined || count > (max ?? count))
    throw new UsageError(text.notACount(`--${flag}`, value, max));
  return count;
}

/** Scripts read this output, so the locale alone never changes it. */
function wording({ values, language }: Invocation): Wording {
  const chosen = values.lang === undefined ? "en" : language;
  return {
    instruction: TERMINAL_TEXT[chosen].instruction,
    state: chosen === "zh" ? chineseState : letteredState,
  };
}

export const solve: Command = {
  flags: { ...PUZZLE_FLAGS, ...flagsOf("string", "format", "skip", "limit"), count: { type: "boolean" } },
  maxPositionals: 1,
  help: ({ text }) => [text.solveHelp, text.puzzleFlags],

  async run(invocation) {
    const { values, switches, text } = invocation;
    const format = settingOrThrow(parseChoice("--format", values.format ?? "moves", SOLUTION_FORMATS), text);
    const limit = countFlag(invocation, "limit");
    const puzzle = await choosePuzzle(invocation);
    // A length may need no table. The moves do where there is one, as it chooses among equally short ways.
    const known = switches.has("count") ? solverWithoutTable(puzzle).pathFrom(puzzle.start) : undefined;
    const path = known ?? knownPath(solverWithProgress(puzzle, text), puzzle.start);
    if (!isProved(puzzle)) console.error(text.unproved);
    const begin = countFlag(invocation, "skip", path.length) ?? 0n;
    if (switches.has("count")) {
      await print([`${path.length}\n`]);
      return 0;
    }

    const end = limit !== undefined && begin + limit < path.length ? begin + limit : path.length;
    if (process.stdout.isTTY && end - begin > FLOOD_MOVES) {
      const answer = await ask(text.askToFlood(end - begin));
      if (!/^y/i.test(normalize(answer ?? ""))) return 0;
    }
    await print(makeSolution({ path, pegs: puzzle.pegs, begin, end }, format, wording(invocation)));
    return 0;
  },
};
