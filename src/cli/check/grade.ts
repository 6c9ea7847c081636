import { checkList } from "../../checker/check";
import { unreadable } from "../../checker/report";
import { parseSettings, type CheckSettings } from "../../checker/settings";
import { sharedSolvers } from "../../engine/sharedSolvers";
import { describe } from "../../i18n/describe";
import { UsageError, type Invocation } from "../command";
import { print, solverWithProgress } from "../terminal";
import { csvWriter } from "./csv";
import { expandPatterns, listsIn, STANDARD_INPUT } from "./input";
import { asJson, asLine, asReport } from "./output";
import { puzzleKeys } from "./record";
import type { Entry } from "./row";
import { totalsOf, type Outcome } from "./totals";

const FLUSH_MS = 100;

interface Output {
  add(lines: readonly string[]): Promise<void>;
  flush(): Promise<void>;
}

/** A write for each of thousands of results costs more than judging them. */
function batchedOutput(): Output {
  let waiting = "";
  let due = 0;
  async function flush(): Promise<void> {
    await print([waiting]);
    waiting = "";
    due = performance.now() + FLUSH_MS;
  }
  async function add(lines: readonly string[]): Promise<void> {
    waiting += `${lines.join("\n")}\n`;
    if (performance.now() > due) await flush();
  }
  return { add, flush };
}

function exitCode(outcomes: readonly Outcome[]): number {
  if (outcomes.some(({ verdict }) => verdict === "unreadable")) return 2;
  return outcomes.every(({ verdict }) => verdict === "optimal") ? 0 : 1;
}

/** Judges each list and prints its result. Resolves to the exit code. */
export async function grade({ values, switches, positionals, text }: Invocation): Promise<number> {
  const flags: CheckSettings = { ...values, swap: switches.has("swap") };
  const parsed = parseSettings(flags);
  const [hasRows, json, csv] = ["jsonl", "json", "csv"].map((name) => switches.has(name));
  if (!parsed.ok) throw new UsageError(describe(text.check.causes, parsed.fault));
  if (json && csv) throw new UsageError(text.eitherFlag("--json", "--csv"));
  const files = positionals.length > 0 ? await expandPatterns(positionals) : [STANDARD_INPUT];
  if (files.includes(STANDARD_INPUT) && process.stdin.isTTY) console.error(text.askList);

  // A table's heading names the fields of every row, so those files are read before any is judged.
  const readAhead: Entry[][] = [];
  if (csv && hasRows) for (const file of files) readAhead.push(await listsIn(file, hasRows));
  const asText = files.length > 1 ? asLine : asReport;
  const write = csv ? csvWriter(readAhead.flat()) : json || hasRows ? asJson : asText;
  const solverFor = sharedSolvers((spec) => solverWithProgress(spec, text));
  const outcomes: Outcome[] = [];
  const output = batchedOutput();
  for (const file of files) {
    for (const { list, encoding, own, settings: ofRow } of readAhead.shift() ??
      (await listsIn(file, hasRows))) {
      const settings = { ...flags, ...ofRow };
      const report = list.ok
        ? checkList(list.value, settings, { solverFor, encoding })
        : unreadable(list.fault);
      const graded = { file, report, settings, own };
      await output.add(write(graded, text));
      outcomes.push({ verdict: report.verdict, disks: puzzleKeys(graded).disks });
    }
    await output.flush();
  }
  if (outcomes.length > 1) console.error(totalsOf(outcomes, text).join("\n"));
  return exitCode(outcomes);
}
