import { flagsOf, PUZZLE_FLAGS, type Command } from "./command";

export const check: Command = {
  flags: {
    ...PUZZLE_FLAGS,
    ...flagsOf("boolean", "json", "csv", "jsonl", "swap"),
    ...flagsOf("string", "order", "labels", "fields", "lines"),
  },
  maxPositionals: Infinity,
  help: ({ text }) => [text.checkHelp, text.puzzleFlags],
  // The other commands start sooner without the checker.
  run: async (invocation) => (await import("./check/grade")).grade(invocation),
};
