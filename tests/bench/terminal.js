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

function manyDisks() {
  const time = (words) => measureNode([COMMAND, ...words.split(" ")]).ms;
  const value = median(Array.from({ length: ROUNDS }, () => time("solve 64 --pegs 4") / time("solve 3")));
  return { name: "Print 64 disks on 4 pegs, against 3 disks", value, unit: "×", limit: 2 };
}

export function benchTerminal() {
  return [
    manyDisks(),
    ...compare("Print 24 disks", 1.5, "solve 24 --format pairs", "recursion.js", ["24"]),
    ...compare("Table of 4 pegs and 12 disks", 1 / 1.5, "solve 12 --pegs 4 --limit 1", "search.js", [
      "4",
      "12",
    ]),
  ];
}
