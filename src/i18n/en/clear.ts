import type { Score } from "../../game/game";
import type { Difference } from "../../game/runs";
import { stopwatch } from "../format";
import { seconds } from "../phrases";
import { format, moves } from "./shared";

function againstBest({ moves: extra, time }: Difference): string {
  if (extra !== 0n)
    return extra < 0n ? `New record: ${moves(-extra)} fewer!` : `${moves(extra)} more than your best.`;
  if (time === 0) return "Level with your best.";
  return time < 0 ? `New record: ${seconds(time)} s faster!` : `${seconds(time)} s over your best.`;
}

export const clear = {
  cleared: "Cleared!",
  score(count: bigint, time: number, optimum: bigint | undefined, proved: boolean): string {
    const done = `${moves(count)}${time ? ` in ${stopwatch(time, true)}` : ""}.`;
    if (optimum === undefined) return done;
    if (count > optimum) return `${done}\nIt can be done in ${format.number(optimum)}.`;
    return `${done}\n${proved ? "It can't be done in fewer." : "No shorter way is known."}`;
  },
  label: "Result",
  title: "CLEAR!!",
  lesson: "Lesson finished!",
  helped: "With help",
  retried: "A second try",
  again: "Play again",
  alone: "Now without help",
  oneMore: "One more disk",
  nextLevel: "Next level",
  nextChapter: "Next chapter",
  morePuzzles: "More puzzles",
  tryFor: (optimum: bigint) => `Try for ${format.number(optimum)}`,
  learn: "Learn the trick",
  review: "Review moves",
  share: "Share",
  secondTry: (first: bigint | undefined) =>
    `A second try sets no record${first === undefined ? "" : `: the first clear, in ${moves(first)}, stands`}.`,
  assisted: "With help, so it sets no record.",
  assistedDaily: "With help, so it is no record, and no part of a streak.",
  unsaved: "The browser would not store this result.",
  afterLesson: "Stars come when you do it on your own.",
  tomorrow: "Come back tomorrow for the next one.",
  againstBest,
  average: (runs: number, time: number) => `Average of the last ${runs}: ${stopwatch(time, true)}.`,
  againstRival({ moves: extra, time }: Difference): string {
    if (extra !== 0n)
      return extra < 0n
        ? `You beat the shared run by ${moves(-extra)}.`
        : `The shared run was ${moves(extra)} shorter.`;
    return `As many moves as the shared run${time ? `, and ${seconds(time)} s ${time < 0 ? "faster" : "slower"}` : ""}.`;
  },
  shared: (name: string, rating: string, score: Score, assisted: boolean) =>
    `Tower of Hanoi · ${name}\n${rating}${moves(score.moves)} in ${stopwatch(score.time, true)}${assisted ? ", with help" : ""}`,
};

export type ClearText = typeof clear;
