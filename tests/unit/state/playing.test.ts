import { expect, test } from "vitest";
import { starsShown } from "../../../src/state/derived";
import { wrongPeg } from "../../../src/state/queries";
import { SOLUTION, Tab, wait, WASTEFUL } from "../support/tab";

test("the state gives the pegs, the count and the minimum, and refuses an illegal move", () => {
  const tab = new Tab().play("13 13");
  expect(tab.state).toMatchObject({
    pegs: [[3, 2], [], [1]],
    moveCount: 1n,
    minMoves: 7n,
    cleared: false,
    held: { disk: 2 },
    message: { kind: "refused" },
  });
  expect(tab.send("set-disks", { typed: "64" }).state).toMatchObject({
    moveCount: 0n,
    minMoves: 2n ** 64n - 1n,
    held: undefined,
  });
});

test("the same count again is no restart, and a buried disk says why it stays", () => {
  const tab = new Tab().play("13").send("set-disks", { typed: "3" }).send("grab", { disk: 3 });
  expect(tab.state).toMatchObject({
    moveCount: 1n,
    held: undefined,
    message: { kind: "buried", disk: 3, top: 2 },
  });
});

test("the clock starts at the first pick-up, and stops while hidden and at the clear", () => {
  const tab = new Tab();
  wait(60_000);
  tab.play("11");
  wait(10_000);
  tab.send("away", { away: true });
  wait(60_000);
  tab.send("away", { away: false });
  wait(10_000);
  tab.play(SOLUTION).send("undo");
  wait(60_000);
  expect(tab.send("redo").state.game.result.time / 1000).toBeCloseTo(20, 1);
});

test("a move that is taken back counts as an undo, and looking back does not", () => {
  const tab = new Tab().play("12 23 31").send("undo").send("redo").send("seek", { cursor: 1n });
  expect(tab.state.game.undos).toBe(1);
  // A move from there takes the other two back.
  expect(tab.play("13").state.game.undos).toBe(3);
});

test.each([
  ["", SOLUTION, 3],
  ["?disks=4", WASTEFUL, 2],
  ["", `12 21 12 21 ${SOLUTION}`, 1],
  ["?show=coach", SOLUTION, 0],
  ["?show=none", SOLUTION, undefined],
])("%s played as %s shows %s stars", (query, keys, stars) => {
  expect(starsShown(new Tab(query).play(keys).state)).toBe(stars);
});

test("the coach has helped only once it has been used", () => {
  const tab = new Tab().play("13").send("dialog", { dialog: "settings" });
  for (const show of ["coach", "none", "optimum"]) tab.send("settings", { change: { show } });
  expect(tab.send("dialog").state.game.assisted).toBe(false);
  const linked = tab.visit("?disks=3&show=coach").send("dialog", { dialog: "settings" }).send("dialog");
  expect(linked.state).toMatchObject({ moveCount: 1n, game: { assisted: false } });
  expect(linked.play("12").visit("?disks=3").state.game.assisted).toBe(true);
});

test("a whole tower on the wrong peg is noticed", () => {
  expect(
    ["", "12 13 23 12 31 32", "12 13 23 12 31 32 12"].map((keys) => wrongPeg(new Tab().play(keys).state)),
  ).toEqual([undefined, undefined, 1]);
});

test("Solve moves at once, and Undo stops it", () => {
  const tab = new Tab().send("solve");
  expect(tab.state).toMatchObject({ moveCount: 1n, playing: true });
  tab.send("advance", { cursor: 3n }).send("undo").send("advance", { cursor: 5n });
  expect(tab.state).toMatchObject({ moveCount: 2n, playing: false });
});

test("a solver's run does not give a secret optimum away", () => {
  const tab = new Tab().send("solve");
  expect(tab.visit("?disks=3&show=none").state.game.timeline.length).toBe(0n);
  tab
    .send("dialog", { dialog: "settings" })
    .send("settings", { change: { show: "none" } })
    .send("dialog");
  expect(tab.state.game.timeline.length).toBe(0n);
});

test("past the tables, help works along a shortest run, and off it offers the last known position", () => {
  const tab = new Tab("?disks=15&pegs=4").send("solve").send("seek", { cursor: 40n }).send("hint");
  expect(tab.state).toMatchObject({ minMoves: 129n, table: undefined, hint: expect.anything() });
  const astray = new Tab("?disks=15&pegs=4").play("12 13 14 24 12 41 13 42 14 31 21").send("hint");
  expect(astray.state).toMatchObject({ hint: undefined, message: { kind: "best-unknown" } });
  const { lastKnown } = astray.state.message;
  expect(astray.send("seek", { cursor: lastKnown + 1n }).send("hint").state.hint).toBeUndefined();
  expect(astray.send("seek", { cursor: lastKnown }).send("hint").state.hint).toBeDefined();
});

test("a shared run plays at its own pace, is read-only, and leaves the player's game whole", () => {
  const tab = new Tab("?disks=5").play("12").visit("?disks=2&moves=128&time=3000");
  expect(tab.state).toMatchObject({ playing: true, mode: { source: "run", pace: { moves: 3n, ms: 3000 } } });
  expect(tab.play("13").state).toMatchObject({ moveCount: 0n, message: { kind: "read-only" } });
  expect(tab.send("seek", { cursor: 3n }).state).toMatchObject({ cleared: true, game: { cursor: 3n } });
  expect(tab.state.game.result).toBeUndefined();
  expect(tab.send("leave").position).toBe("BAAAA");
});

test("a run with long pauses is replayed briskly", () => {
  expect(new Tab("?disks=2&moves=128&time=600000").state.mode.pace).toEqual({ moves: 3n, ms: 4500 });
});

test("someone who tries a shared run keeps it as their rival, through Restart and a reload", () => {
  const tab = new Tab("?disks=2&moves=128&time=3000").send("challenge").play("13").send("restart").play("12");
  expect(tab.reload("?disks=2").state.game.rival).toEqual({ moves: 3n, time: 3000 });
});

test("a review shows its move on the board", () => {
  const tab = new Tab("?disks=4").play(WASTEFUL).send("review", { move: 6n });
  expect(tab.state).toMatchObject({ moveCount: 6n, panel: "moves", game: { result: { moves: 17n } } });
});
