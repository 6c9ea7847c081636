import fc from "fast-check";
import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { makePuzzle } from "../../../src/formats/puzzle";
import { check } from "../../../src/i18n/en/check";
import { describeReport } from "../../../src/i18n/report";
import { puzzles, walk } from "../support/arbitraries";
import { searchDistance, textbook } from "../support/oracle";
import { arrow, movesOf, pairs, printed, recursion, sentence } from "./lists";

const oneOf = fc.constantFrom;
/** Words of no language, so that only the list's shape can tell what they mean. */
const word = fc
  .array(oneOf("ka", "lu", "mi", "zor", "pel", "vu", "gri"), { minLength: 2, maxLength: 3 })
  .map((syllables) => syllables.join(""));

const templates = fc
  .record({
    step: oneOf("", "", "{n}. ", "Step {n}: ", "[{n}] ", "{n}) "),
    verb: fc.oneof(word, oneOf("Move", "MOVING", "Take", "Lege", "Déplacer")),
    disk: oneOf("", "disk {d}", "disc #{d}", "ring({d})", "Scheibe {d}"),
    peg: oneOf("", "peg ", "rod ", "Tower "),
    route: fc.oneof(
      oneOf("from {f} to {t}", "{f} -> {t}", "{f}→{t}", "to {t} from {f}", "{t} <- {f}", "von {f} nach {t}"),
      fc.tuple(word, word).map(([before, between]) => `${before} {f} ${between} {t}`),
    ),
    quote: oneOf("", "", "'", "**"),
    end: oneOf("", ".", ";", "  "),
    labels: oneOf("ABC", "abc", "123", "012", "XYZ", "LMR", ["left", "middle", "right"]),
    separator: oneOf("\n", "\r\n", "\n\n"),
    before: oneOf("", "Welcome!\n", "```text\n"),
    after: oneOf("", "\n", "\nDone.\n"),
  })
  .map(({ step, verb, disk, peg, route, quote, end, ...rest }) => ({
    line: `${step}${verb} ${disk} ${route.replace(/\{[ft]\}/g, `${peg}${quote}$&${quote}`)}${end}`,
    ...rest,
  }));

function print({ line, labels, separator, before, after }, moves) {
  const write = (d, f, t, n) => line.replace(/\{(\w)\}/g, (_, name) => ({ d, f, t, n })[name]);
  return before + printed(write, { moves, labels, separator }) + after;
}

const games = fc
  .tuple(puzzles(), fc.array(fc.nat(29), { minLength: 7, maxLength: 40 }))
  .map(([puzzle, choices]) => ({ puzzle, ...walk(puzzle, choices) }))
  // A list that names two pegs alone does not show how it counts them.
  .filter(({ moves }) => new Set(moves.flatMap(({ from, to }) => [from, to])).size === 3);
const settingsOf = (puzzle) => ({ from: "A", to: "C", ...makePuzzle(puzzle) });

test("any game in any template gives the same moves back, and the search's distance", () => {
  fc.assert(
    fc.property(games, templates, ({ puzzle, moves, positions }, template) => {
      const report = checkList(print(template, moves), settingsOf(puzzle));
      expect(movesOf(report)).toBe(pairs(moves));
      const remaining = BigInt(searchDistance(puzzle, positions.at(-1), puzzle.goal));
      expect(report).toMatchObject({ moves: moves.length, remaining });
    }),
    { numRuns: 300 },
  );
});

test("a textbook solution in any template needs no setting", () => {
  const routes = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 6 }), routes, templates, (disks, route, template) => {
      const moves = textbook(disks, ...route);
      const report = checkList(print(template, moves));
      expect(report).toMatchObject({ verdict: "optimal", puzzle: { goal: Array(disks).fill(route[1]) } });
      expect(movesOf(report)).toBe(pairs(moves));
    }),
    { numRuns: 200 },
  );
});

test("a move that is turned round is found by its number", () => {
  fc.assert(
    fc.property(games, templates, fc.nat(), ({ puzzle, moves }, template, choice) => {
      // The target of a legal move is empty or holds a larger disk, so the way back is never legal.
      const index = choice % moves.length;
      const { disk, from, to } = moves[index];
      const text = print(template, moves.with(index, { disk, from: to, to: from }));
      const report = checkList(text, settingsOf(puzzle));
      // In words of no language, a wrong move among the first three may show that they all point back.
      fc.pre(index > 2 || report.cause?.kind !== "rival-reading");
      // A short solution may close a long game by chance, and make the rest a false start.
      fc.pre(report.cause?.readings?.[1].verdict !== "optimal");
      expect(report).toMatchObject({ verdict: "illegal", illegal: { number: index + 1 } });
    }),
    { numRuns: 200 },
  );
});

test("a solution that lacks an inner line is never called a solution", () => {
  fc.assert(
    fc.property(fc.integer({ min: 3, max: 5 }), templates, fc.nat(), (disks, template, choice) => {
      const moves = textbook(disks).toSpliced(1 + (choice % (2 ** disks - 3)), 1);
      expect(["illegal", "unfinished"]).toContain(
        checkList(print(template, moves), { disks: String(disks) }).verdict,
      );
    }),
  );
});

const fragments = oneOf(
  ...`A B C D a 0 1 2 3 7 64 65 -1 999999999999999999999 move disk disks from to peg -> <- [ ] ( ) { } , : | = #
    moves= from=B disks=2 pegs=4 left から へ 第 柱 \`\`\` </think> \\n Goal: AAA [3,2,1] []`.split(/\s+/),
  ...[" ", " ", " ", "\n", "\n", "\t", "\x1b[31m"],
);
const noise = fc.oneof(
  fc.string({ unit: "binary", maxLength: 200 }),
  fc.array(fragments, { maxLength: 60, size: "max" }).map((parts) => parts.join("")),
  fc.array(fragments, { maxLength: 30, size: "max" }).map((parts) => parts.join(" ")),
);

test("arbitrary text, alone or inside a list, gets a verdict in words", () => {
  fc.assert(
    fc.property(noise, templates, fc.nat(200), (text, template, cut) => {
      const list = print(template, textbook(3));
      for (const input of [text, list.slice(0, cut) + text + list.slice(cut)]) {
        expect(describeReport(checkList(input), check).verdict).toMatch(/^(?!.*(?:undefined|NaN)).+\.$/s);
      }
    }),
    { numRuns: 500 },
  );
});

const REWORDINGS = [
  "Then return disk {d} from {f} to {t}",
  "Now shift disk {d} from peg {f} over to peg {t}.",
  "Take disk {d} off {f} and put it on {t}",
  "Put disk {d} on {t}",
  "Move disk {d} from {f} to {t} via the spare",
  "Bewege Scheibe {d} von {f} nach {t}",
  "Also {f} => {t}",
  "Again, move disk {d} from {f} to {t}",
  "Shift {f} to {t}",
];
const TOWER = { from: "A", to: "C" };

test("a move that is inserted in other words never leaves a list optimal", () => {
  const routes = fc.shuffledSubarray([0, 1, 2], { minLength: 2, maxLength: 2 });
  const writers = oneOf(sentence, (_, from, to) => `${from} -> ${to}`);
  const extras = fc.record({ disk: fc.integer({ min: 1, max: 4 }), route: routes, place: fc.nat(15) });
  fc.assert(
    fc.property(writers, oneOf(...REWORDINGS), extras, (write, wording, { disk, route, place }) => {
      const [moves, [from, to]] = [textbook(4), route];

      // Above the list, a line from its start to its goal with no disk is a title.
      fc.pre(place > 0 || wording.includes("{d}") || from !== 0 || to !== 2);
      const line = wording.replace(
        /\{(\w)\}/g,
        (_, name) => ({ d: disk, f: "ABC"[from], t: "ABC"[to] })[name],
      );
      const text = printed(write, { moves }).split("\n").toSpliced(place, 0, line).join("\n");
      expect(checkList(text, { ...TOWER, disks: "4" }).verdict).not.toBe("optimal");
    }),
    { numRuns: 400 },
  );
});

test.each(REWORDINGS)("a move that is made again as %j never leaves a list optimal", (wording) => {
  const moves = textbook(3);
  for (const write of [sentence, arrow])
    for (const [index, { disk, from, to }] of moves.entries())
      for (const place of [index, index + 1]) {
        const line = wording.replace("{d}", disk).replace("{f}", "ABC"[from]).replace("{t}", "ABC"[to]);
        const text = printed(write, { moves }).split("\n").toSpliced(place, 0, line).join("\n");
        // Above the list, a line from its start to its goal with no disk is a title.
        if (place === 0 && !wording.includes("{d}")) continue;
        expect([text, checkList(text, { ...TOWER, disks: "3" }).verdict]).not.toEqual([text, "optimal"]);
      }
});

const NOISE = [
  "",
  "----------",
  "Halfway there!",
  "Phase 3: move disks 1 to 3 from B to C",
  "**Now the 3-disk tower goes from B to C**",
  "(Disks 1 and 2 are now on C.)",
  "We cannot move disk 4 from A to C yet.",
  "hanoi(2, A, B, C)",
  "A: [4, 3]  B: []  C: [2, 1]",
  "# disk 3 goes from A to B next",
];

test("noise, numbering and a repeat in an answer tag never change a verdict to another", () => {
  const towers = fc.tuple(
    fc.integer({ min: 3, max: 7 }),
    fc.nat(),
    oneOf("whole", "short", "lacking", "long"),
  );
  const lists = towers.map(([disks, choice, fault]) => {
    const [whole, place] = [textbook(disks), 3 + (choice % (2 ** disks - 4))];
    const back = [
      { disk: 1, from: 2, to: 0 },
      { disk: 1, from: 0, to: 2 },
    ];
    const faulty = {
      short: whole.slice(0, place),
      lacking: whole.toSpliced(place, 1),
      long: [...whole, ...back],
    };
    return { moves: faulty[fault] ?? whole, settings: { ...TOWER, disks: String(disks) } };
  });
  const numberings = oneOf("", "{n}. ", "Step {n}: ");
  const noises = fc.array(fc.tuple(fc.nat(), oneOf(...NOISE)), { maxLength: 3 });
  fc.assert(
    fc.property(
      lists,
      numberings,
      oneOf(1, 95, 995),
      noises,
      fc.boolean(),
      (list, numbering, first, noise, tagged) => {
        const { moves, settings } = list;
        const plain = printed(sentence, { moves });
        const number = (index) => numbering.replace("{n}", (first + index).toLocaleString("en"));
        const lines = plain.split("\n").map((line, index) => number(index) + line);
        for (const [place, line] of noise) lines.splice(place % (lines.length + 1), 0, line);
        const text = lines.join("\n") + (tagged ? `\n<answer>\n${plain}\n</answer>` : "");
        const [report, expected] = [checkList(text, settings), checkList(plain, settings)];
        if (report.verdict !== "unreadable" || tagged || noise.length === 0)
          expect([report.verdict, report.moves]).toEqual([expected.verdict, expected.moves]);
      },
    ),
    { numRuns: 400 },
  );
});

test("every order of the two calls' arguments blames the true first bad move, with no setting", () => {
  const orders = ["012", "021", "102", "120", "201", "210"];
  for (const disks of [3, 4, 5])
    for (const body of orders.flatMap((first) => orders.map((second) => [first, "print", second]))) {
      const moves = recursion(disks, body);
      const position = Array(disks).fill(0);
      const bad = moves.findIndex(({ disk, from, to }) => {
        const isFree = position.indexOf(from) === disk - 1 && !position.slice(0, disk).includes(to);
        position[disk - 1] = to;
        return !isFree;
      });
      const report = checkList(printed(sentence, { moves }));
      expect([body, report.illegal?.number ?? 0]).toEqual([body, bad + 1]);
    }
});
