import type { Verdict } from "../../checker/report";
import type { TerminalText } from "../../i18n/terminal";

export interface Outcome {
  readonly verdict: Verdict;
  readonly disks: number | null;
}

function summary(outcomes: readonly Outcome[], text: TerminalText): string {
  const totals = new Map<Verdict, number>();
  for (const { verdict } of outcomes) totals.set(verdict, (totals.get(verdict) ?? 0) + 1);
  const commonestFirst = [...totals].sort(([, a], [, b]) => b - a);
  return text.totals(outcomes.length, commonestFirst);
}

/** A line for all the lists, and then one for each disk count, if they differ in it. */
export function totalsOf(outcomes: readonly Outcome[], text: TerminalText): string[] {
  const counts = [...new Set(outcomes.map(({ disks }) => disks))];
  if (counts.length === 1) return [summary(outcomes, text)];
  counts.sort((a, b) => (a ?? Infinity) - (b ?? Infinity));
  const lines = counts.map((count) => {
    const group = outcomes.filter(({ disks }) => disks === count);
    return `  ${text.byDisks(count, summary(group, text))}`;
  });
  return [summary(outcomes, text), ...lines];
}
