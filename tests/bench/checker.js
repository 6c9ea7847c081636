import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, measureNode, median } from "./process.js";

const BASELINE = `require("node:fs").readFileSync(process.argv[1], "utf8").split("\\n")`;
const DISKS = 20;
const TENTH = Math.round((2 ** DISKS - 1) / 10);
const ROUNDS = 7;

function solveInto(file, ...flags) {
  const stdout = openSync(file, "w");
  try {
    measureNode([COMMAND, "solve", String(DISKS), ...flags], { stdout });
  } finally {
    closeSync(stdout);
  }
}

/** The position after the first tenth of the moves. As that list's goal, it makes the list optimal. */
function positionAfterTenth(file) {
  solveInto(file, "--skip", String(TENTH), "--limit", "0", "--format", "positions");
  return readFileSync(file, "utf8").trim();
}

/** `hanoi check` on the list of 20 disks, against a script that only reads it and splits its lines. */
export function benchChecker() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  try {
    const [whole, tenth] = [join(folder, "whole.txt"), join(folder, "tenth.txt")];
    const goal = positionAfterTenth(tenth);
    solveInto(whole);
    solveInto(tenth, "--limit", String(TENTH));
    // The three take turns, so that a busy moment slows them all. A verdict other than optimal throws.
    const rounds = Array.from({ length: ROUNDS }, () => ({
      baseline: measureNode(["-e", BASELINE, whole]),
      whole: measureNode([COMMAND, "check", whole]),
      tenth: measureNode([COMMAND, "check", tenth, "--to", goal]),
    }));
    const ratioTo = (other) => median(rounds.map((round) => round.whole.ms / round[other].ms));
    const megabytes = Math.max(...rounds.map((round) => round.whole.megabytes));
    return [
      {
        name: "Check 20 disks, against reading and splitting",
        value: ratioTo("baseline"),
        unit: "×",
        limit: 5,
      },
      { name: "Check 20 disks, against the first tenth", value: ratioTo("tenth"), unit: "×", limit: 12 },
      { name: "Check 20 disks, peak memory", value: megabytes, unit: "MB", limit: 400 },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
