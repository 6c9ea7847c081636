import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { COMMAND, measureNode, median } from "./process.js";

const READ_LINES = ["-e", `require("node:fs").readFileSync(process.argv[1], "utf8").split("\\n")`];
const CHECK = [COMMAND, "check"];
const ROUNDS = 5;
const TENTH = Math.round((2 ** 20 - 1) / 10);
const ANSWERS = 1500;

function solveInto(file, words) {
  const stdout = openSync(file, "w");
  try {
    measureNode([COMMAND, "solve", ...words.split(" ")], { stdout });
  } finally {
    closeSync(stdout);
  }
  return file;
}

const solution = (file, words) => readFileSync(solveInto(file, words), "utf8");

/** The two take turns, so that a busy moment slows both. Any other exit code than `status` throws. */
function ratio(name, limit, ours, baseline, status = 0) {
  const rounds = Array.from(
    { length: ROUNDS },
    () => measureNode(ours, { status }).ms / measureNode(baseline).ms,
  );
  return { name, value: median(rounds), unit: "×", limit };
}

const memory = (name, limit, file) => ({
  name,
  value: measureNode([...CHECK, file]).megabytes,
  unit: "MB",
  limit,
});

/** Rows as a model answers them: some prose, then a tagged list. Two in five lack a move. */
function answers(scratch) {
  const sizes = [3, 4].flatMap((pegs) => [3, 4, 5, 6, 7, 8].map((disks) => ({ pegs, disks })));
  const lists = sizes.map(({ pegs, disks }) =>
    solution(scratch, `${disks} --pegs ${pegs}`).trim().split("\n"),
  );
  return Array.from({ length: ANSWERS }, (_, id) => {
    const { pegs, disks } = sizes[id % sizes.length];
    const names = [..."ABCD"]
      .slice(0, pegs)
      .map((_, peg, all) => all[(peg + Math.floor(id / sizes.length)) % pegs]);
    const whole = lists[id % sizes.length];
    const moves = id % 5 < 2 ? whole.toSpliced(1 + (id % (whole.length - 2)), 1) : whole;
    const list = moves.join("\n").replace(/\b[A-D]\b/g, (peg) => names["ABCD".indexOf(peg)]);
    const text = `This is puzzle ${id}. The small disks make way for the largest.\n\n<answer>\n${list}\n</answer>`;
    return JSON.stringify({ id, text, disks, pegs, from: names[0], to: names.at(-1) });
  }).join("\n");
}

export function* benchChecker() {
  const folder = mkdtempSync(join(tmpdir(), "hanoi-bench-"));
  const [list, other] = [join(folder, "list.txt"), join(folder, "other.txt")];
  try {
    solveInto(list, "20");
    yield ratio("Check 20 disks, against reading and splitting", 5, [...CHECK, list], [...READ_LINES, list]);
    yield memory("Check 20 disks, peak memory", 400, list);
    // With the position that it reaches as its goal, a part of the list is optimal too.
    const goal = solution(other, `20 --skip ${TENTH} --limit 0 --format positions`).trim();
    solveInto(other, `20 --limit ${TENTH}`);
    yield ratio(
      "Check 20 disks, against the first tenth",
      12,
      [...CHECK, list],
      [...CHECK, other, "--to", goal],
    );

    solveInto(list, "20 --format states");
    yield ratio(
      "Check 20 disks as states, against reading and splitting",
      5,
      [...CHECK, list],
      [...READ_LINES, list],
    );
    yield memory("Check 24 disks as pairs, peak memory", 600, solveInto(list, "24 --format pairs"));

    writeFileSync(other, "A C\n".repeat(20_000_001));
    yield ratio(
      "Refuse 20,000,001 moves, against checking 24 disks",
      0.5,
      [...CHECK, other],
      [...CHECK, list],
      2,
    );

    const rows = answers(other);
    writeFileSync(other, rows);
    const count = Math.round(rows.length / "Move disk 1 from A to B\n".length);
    const end = solution(list, `20 --skip ${count} --limit 0 --format positions`).trim();
    solveInto(list, `20 --limit ${count}`);
    const oneList = [...CHECK, list, "--to", end];
    yield ratio(
      "Check 1,500 answers, against one list as large",
      5,
      [...CHECK, "--jsonl", other],
      oneList,
      1,
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}
