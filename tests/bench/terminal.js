import { fileURLToPath } from "node:url";
import { COMMAND, measureNode, median } from "./process.js";

const ROUNDS = 5;

function compare(name, limit, words, script, scriptArguments) {
  const baseline = fileURLToPath(new URL(`baseline/${script}`, import.meta.url));
  const rounds = Array.from({ length: ROUNDS }, () => [
    measureNode([COMMAND, ...words.split(" ")]),
    measureNode([baseline, ...scriptArguments]),
  ]);
  return [
    {
      name: `${name}, against a plain script`,
      value: median(rounds.map(([ours, plain]) => ours.ms / plain.ms)),
      unit: "×",
      limit,
    },
    {
      name: `${name}, peak memory`,
      value: Math.max(...rounds.map(([ours]) => ours.megabytes)),
      unit: "MB",
      limit: 150,
    },
  ];
}

export function benchTerminal() {
  return [
    ...compare("Print 24 disks", 1.5, "solve 24 --format pairs", "recursion.js", ["24"]),
    ...compare("Table of 4 pegs and 12 disks", 1 / 1.5, "solve 12 --pegs 4 --count", "search.js", [
      "4",
      "12",
    ]),
  ];
}
