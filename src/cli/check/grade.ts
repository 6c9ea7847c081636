import { checkList } from "../../checker/check";
import { unreadable, type Verdict } from "../../checker/report";
import { parseSettings, type CheckSettings } from "../../checker/settings";
import { sharedSolvers } from "../../engine/sharedSolvers";
import { describe } from "../../i18n/describe";
import { UsageError, type Invocation } from "../command";
import { print, solverWithProgress } from "../terminal";
import { expandPatterns, listsIn, STANDARD_INPUT } from "./input";
import { asCsv, asJson, asLine, asReport, printable } from "./output";

const FLUSH_MS = 100;

/** Judges each list and prints its result. Resolves to the exit code. */
export async function grade({ values, switches, positionals, text }: Invocation): Promise<number> {
  const flags: CheckSettings = { ...values, swap: switches.has("swap") };
  const parsed = parseSettings(flags);
  const [hasRows, json, csv] = ["jsonl", "json", "csv"].map((name) => switches.has(name));
  if (!parsed.ok) throw new UsageError(describe(text.check.causes, parsed.fault));
  if (json && csv) throw new UsageError(text.eitherFlag("--json", "--csv"));
  const files = positionals.length > 0 ? await expandPatterns(positionals) : [STANDARD_INPUT];
  if (files.includes(STANDARD_INPUT) && process.stdin.isTTY) console.error(text.askList);

  const write = csv ? asCsv : json || hasRows ? asJson : files.length > 1 ? asLine : asReport;
  const solverFor = sharedSolvers((spec) => solverWithProgress(spec, text));
  const totals = new Map<Verdict, number>();
  let [count, waiting, due] = [0, "", 0];
  // A write for each of thousands of results costs more than judging them.
  async function flush(): Promise<void> {
    await print([waiting]);
    [waiting, due] = ["", performance.now() + FLUSH_MS];
  }
  for (const file of files) {
    for (const { id, list, settings: own } of await listsIn(file, hasRows)) {
      const settings = { ...flags, ...own };
      const report = list.ok ? checkList(list.value, settings, { solverFor }) : unreadable(list.fault);
      const lines = write({ file, id, report, settings, isFirst: count++ === 0 }, text);
      waiting += `${lines.map(printable).join("\n")}\n`;
      if (performance.now() > due) await flush();
      totals.set(report.verdict, (totals.get(report.verdict) ?? 0) + 1);
    }
    await flush();
  }
  const commonestFirst = [...totals].sort(([, a], [, b]) => b - a);
  if (count > 1) console.error(text.totals(count, commonestFirst));
  return totals.has("unreadable") ? 2 : Number(totals.get("optimal") !== count);
}
