// What students' programs print: a wording, peg names and decorations, around the moves of a recursion.

import fc from "fast-check";

const oneOf = fc.constantFrom;
const fill = (template, values) => template.replace(/\{(\w)\}/g, (_, name) => values[name]);

const NAMES = [
  ...["ABC", "ABC", "abc", "123", "012", "XYZ", "LMR", "SAD", "LCR", "ATC"],
  ["left", "middle", "right"],
  ["Source", "Auxiliary", "Destination"],
  ["start", "spare", "end"],
  ["T1", "T2", "T3"],
];

const LINES = [
  "Move disk {d} from {f} to {t}",
  "Move disk {d} from rod {f} to rod {t}",
  "Move disk {d} from source {f} to destination {t}",
  "Move the top disk from {f} to {t}.",
  "Move one disk from peg {f} to peg {t}",
  "Disk {d} goes from {f} to {t}",
  "Disk {d}: {f} -> {t}",
  "Step {n}: take disk {d} off {f} and put it on {t}",
  "{n}. {f} --> {t}",
  "[{n}] moving ring {d} to {t} from {f}",
  "move #{n}: {f} => {t} (disk {d})",
  "Player X moves {f} to {t}",
  "{f} -> {t}",
  "{t} <- {f}",
  "{f} {t}",
  "{d} {f} {t}",
  "('{f}', '{t}')",
  "{'disk': {d}, 'from': '{f}', 'to': '{t}'}",
  "move({d}, {f}, {t})",
  "Move disk {d} from start peg {f} to end peg {t}",
  String.raw`{"name": "move", "arguments": "{\"from\": \"{f}\", \"to\": \"{t}\"}"}`,
  "Mover disco {d} de {f} a {t}",
  "Bewege Scheibe {d} von {f} nach {t}",
  "Siirrä kiekko {d} tapista {f} tappiin {t}",
  "円盤{d}を {f} から {t} へ移動",
  "把第{d}个盘子从 {f} 移到 {t}",
];

/** The base case is often printed by a statement of its own. */
const TWO_LINES = [
  ["Move disk {d} from {f} to {t}", "Move disk {d} from rod {f} to rod {t}"],
  ["Moving disk {d} from {f} to {t}", "Base case: move disk {d} from {f} to {t}"],
  ["Move disk {d} from {f} to {t}", "Move the top disk from {f} to {t}"],
];

/** Each peg's name as a source, and as a target. */
const INFLECTED = [
  ["Leve o disco {d} {f} para {t}", "da esquerda,do meio,da direita", "a esquerda,o meio,a direita"],
  [
    "Mueve un disco {f} {t}",
    "de la izquierda,del centro,de la derecha",
    "a la izquierda,al centro,a la derecha",
  ],
  ["Scheibe {d} {f} {t}", "von links,von der Mitte,von rechts", "nach links,in die Mitte,nach rechts"],
  ["Disque {d} {f} vers {t}", "de la gauche,du milieu,de la droite", "la gauche,le milieu,la droite"],
];

const wordings = fc.oneof(
  { weight: 8, arbitrary: fc.record({ line: oneOf(...LINES), names: oneOf(...NAMES) }) },
  fc.tuple(oneOf(...TWO_LINES), oneOf(...NAMES)).map(([[line, base], names]) => ({ line, base, names })),
  oneOf(...INFLECTED).map(([line, sources, targets]) => ({
    line,
    names: sources.split(",").map((source) => source.split(" ").at(-1)),
    sources: sources.split(","),
    targets: targets.split(","),
  })),
);

function drawn(stacks, height, cell) {
  const row = (level) => stacks.map((stack) => cell(stack[height - 1 - level]).padEnd(12)).join("");
  return Array.from({ length: height }, (_, level) => row(level));
}

const PICTURES = {
  none: () => [],
  bars: (stacks, names, disks) => [
    ...drawn(stacks, disks, (disk) => (disk ? "=".repeat(2 * disk - 1) : "|")),
    [...names].map((name) => name.padEnd(12)).join(""),
  ],
  digits: (stacks, names, disks) => [
    ...drawn(stacks, disks, (disk) => String(disk ?? "|")),
    "-".repeat(30),
    [...names].join("           "),
  ],
  lists: (stacks, names) => [stacks.map((stack, peg) => `${names[peg]}: [${stack.join(", ")}]`).join("  ")],
  lines: (stacks, names) => [...stacks.map((stack, peg) => `Peg ${names[peg]}: [${stack.join(", ")}]`), ""],
  rule: () => ["-----"],
};

const maybe = (...values) => fc.oneof(fc.constant(""), oneOf(...values));

const decorations = fc.record({
  picture: fc.oneof(fc.constant("none"), oneOf(...Object.keys(PICTURES))),
  trace: fc.oneof(
    { weight: 2, arbitrary: fc.constant("") },
    oneOf(
      "hanoi({d}, {f}, {t}, {v})",
      "-> call n={d} src={f} dst={t} aux={v}",
      "Moving {d} disks from {f} to {t} using {v}",
      "Solving {d} from {f} to {t}",
      "depth {d}",
    ),
  ),
  announcement: fc.oneof(
    { weight: 4, arbitrary: fc.constant("") },
    oneOf("Turn {n} is between {l} and {h}", "--- Move {n} ---", "Lifting disk {d} off {f}"),
  ),
  opening: maybe(
    "Enter the number of disks: ",
    "How many disks? {d}\n",
    "Tower of Hanoi\n==============\n",
    "Solving for {d} disks from {f} to {t}:\n",
    "Welcome! The monks of the legend have 64 disks.\n\n",
    "$ python3 hanoi.py\n",
    "Disks to move from {f} to {t}: ",
  ),
  closing: maybe(
    "Total moves: {n}",
    "Done in {n} steps.",
    "\nAll {d} disks are now on {t}!",
    "Moved {d} disks from {f} to {t} in {n} moves",
    "{n}",
    "Time: 0.0012 s",
  ),
});

const RIGHT = ["021", "print", "210"];
const ORDERS = ["012", "021", "102", "120", "201", "210"];

/** A slip in the recursion's body, or one in the list that it prints. */
const slips = fc.oneof(
  fc.record({ body: fc.tuple(oneOf(...ORDERS), fc.constant("print"), oneOf(...ORDERS)) }),
  fc.record({ body: oneOf(["print", "021", "210"], ["021", "210", "print"], ["021", "print"]) }),
  fc.record({ edit: oneOf("lose", "turn", "stop", "wander"), place: fc.nat() }),
  fc.constant({ pegs: [0, 1, 2] }),
);

/** The recursion's calls and moves, in order. */
function run(disk, body, [from, to, via]) {
  const call = { disk, from, to, via };
  if (disk === 1) return [call, { disk, from, to }];
  const inner = (order) =>
    run(
      disk - 1,
      body,
      [...order].map((place) => [from, to, via][place]),
    );
  return [call, ...body.flatMap((line) => (line === "print" ? { disk, from, to } : inner(line)))];
}

function edited(events, { edit, place }) {
  const moves = events.filter(({ via }) => via === undefined);
  const move = moves[1 + (place % (moves.length - 2))];
  const index = events.indexOf(move);
  if (edit === "lose") return events.toSpliced(index, 1);
  if (edit === "turn") return events.with(index, { ...move, from: move.to, to: move.from });
  if (edit === "stop") return events.slice(0, index + 1);
  return [...events, { disk: 1, from: 2, to: 0 }, { disk: 1, from: 0, to: 2 }];
}

function print(disks, events, wording, { picture, trace, announcement, opening, closing }) {
  const { line, base = line, names, sources = names, targets = names } = wording;
  const stacks = [Array.from({ length: disks }, (_, index) => disks - index), [], []];
  const lines = PICTURES[picture](stacks, names, disks);
  let n = 0;
  for (const { disk: d, from, to, via } of events) {
    const values = { d, f: names[from], t: names[to], v: names[via] };
    if (via !== undefined) {
      if (trace) lines.push(fill(trace, values));
      continue;
    }
    n++;
    const pair = { l: names[Math.min(from, to)], h: names[Math.max(from, to)] };
    if (announcement) lines.push(fill(announcement, { ...values, ...pair, n }));
    lines.push(fill(d === 1 ? base : line, { d, n, f: sources[from], t: targets[to] }));
    stacks[to].push(...stacks[from].splice(-1));
    lines.push(...PICTURES[picture](stacks, names, disks));
  }
  const task = { d: disks, f: names[0], t: names[2], n };
  return `${fill(opening, task)}${lines.join("\n")}\n${fill(closing, task)}`;
}

function eventsOf(disks, slip) {
  const events = run(disks, slip.body ?? RIGHT, slip.pegs ?? [0, 2, 1]);
  return slip.edit ? edited(events, slip) : events;
}

function output([disks, wording, decoration, slip]) {
  const printed = eventsOf(disks, slip);
  const isNamed = (disk) => ((disk === 1 && wording.base) || wording.line).includes("{d}");
  const moves = printed
    .filter(({ via }) => via === undefined)
    .map(({ disk, from, to }) => ({ disk: isNamed(disk) ? disk : undefined, from, to }));
  return { disks, moves, text: print(disks, printed, wording, decoration) };
}

export const rightOutputs = fc
  .tuple(fc.integer({ min: 1, max: 5 }), wordings, decorations, fc.constant({}))
  .map(output);
export const slippedOutputs = fc
  .tuple(fc.integer({ min: 3, max: 5 }), wordings, decorations, slips)
  .map(output);

const SIZES = ["small", "medium", "large"];
const PLAIN = "Disk {d}: {f} -> {t}";
const lineOf = (template, { disk, from, to }) =>
  fill(template, { d: disk, s: SIZES[disk - 1], f: "ABC"[from], t: "ABC"[to] });
const listOf = (template, moves) => moves.map((move) => lineOf(template, move)).join("\n");
const movesOf = (disks, pegs) => run(disks, RIGHT, pegs).filter(({ via }) => via === undefined);

/** Each writes moves so that a part of the text is not understood, or is no part of the answer. */
const DISGUISES = {
  garbled: (moves) => listOf("{d}: {t} ¡û {f}", moves),
  targetFirst: (moves) => listOf("Put on {t} disk {d}, which tops {f}", moves),
  sized: (moves) => listOf("Move the {s} disk from {f} to {t}", moves),
  struck: (moves, place) => {
    const lines = moves.map((move) => lineOf(PLAIN, move));
    return lines.toSpliced(place % lines.length, 0, "~~Disk 2: B -> A~~").join("\n");
  },
};

/** Only a whole solution tells itself from these. */
const NEIGHBOURS = {
  title: (moves) => listOf(PLAIN, [{ disk: 3, from: 0, to: 2 }, ...moves]),
  falseStart: (moves, place) => listOf(PLAIN, [...moves.slice(0, 1 + (place % 5)), ...moves]),
  whatIf: (moves) =>
    `${listOf(PLAIN, moves)}\n\nIf B were the goal:\n${listOf(PLAIN, movesOf(3, [0, 1, 2]))}`,
};

const written = (writers, lists) =>
  fc
    .tuple(oneOf(...Object.values(writers)), lists, fc.nat())
    .map(([write, moves, place]) => ({ disks: 3, moves, text: write(moves, place) }));
const solution = fc.constant(movesOf(3, [0, 2, 1]));
const slipped = slips.map((slip) => eventsOf(3, slip).filter(({ via }) => via === undefined));

export const unclearOutputs = fc.oneof(
  written(DISGUISES, fc.oneof(solution, slipped)),
  written(NEIGHBOURS, solution),
);

/** The verdict of a plain replay from A to C, with the number of an illegal move. */
export function truthOf({ disks, moves }) {
  const stacks = [Array.from({ length: disks }, (_, index) => disks - index), [], []];
  for (const [index, { disk, from, to }] of moves.entries()) {
    const top = stacks[from].pop();
    if (!top || top !== (disk ?? top) || top > stacks[to].at(-1)) return `illegal ${index + 1}`;
    stacks[to].push(top);
  }
  if (stacks[2].length === disks) return moves.length === 2 ** disks - 1 ? "optimal" : "not-shortest";
  return stacks.some(({ length }) => length === disks) ? "wrong-goal" : "unfinished";
}
