import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { LEVELS } from "../../../src/game/levels";
import { emptyTimeline } from "../../../src/game/timeline";
import { clearShown, isLesson, starsShown } from "../../../src/state/derived";
import { SOLUTION, Tab } from "../support/tab";

const chainOf = ({ state }) => state.advice?.steps.map(({ disk, to }) => `${disk}${"ABC"[to]}`).join(" ");
const atLevelFive = (tab = new Tab()) => tab.send("take-up", { subject: { puzzle: LEVELS[4] } });

test("the coach and Hint reason alike, down to the next move", () => {
  const tabs = [new Tab().send("again", { coached: true }), new Tab().send("hint"), new Tab()];
  expect(tabs.map(chainOf)).toEqual(["3C 2B 1C", "3C 2B 1C", undefined]);
});

test("the coach answers a wasted move at once, until it is taken back or played past", () => {
  const tab = new Tab("?show=coach").play("12");
  expect(tab.state.advice).toMatchObject({ kind: "wasted", waste: { kind: "in-the-way", disk: 1, of: 2 } });
  expect(chainOf(tab.send("undo"))).toBe("3C 2B 1C");
  expect(tab.play("12 23").state.advice).toMatchObject({ kind: "next", move: { disk: 2, to: 1 } });
});

test("Restart keeps the coach of a lesson until the clear", () => {
  const tab = new Tab().send("again", { coached: true }).play("12").send("restart");
  expect(isLesson(tab.play(SOLUTION).state)).toBe(true);
  expect(tab.send("restart").state.game.assisted).toBe(false);
});

test("a game without help has none, though the coach is on in Settings and the page is reloaded", () => {
  const tab = new Tab("?show=coach").play(SOLUTION).send("again", { coached: false }).play("13");
  const reloaded = tab.reload("?disks=3&show=coach");
  expect(reloaded.state.advice).toBeUndefined();
  expect(starsShown(reloaded.play("12 32 13 21 23 13").state)).toBe(3);
});

test("the trick is shown in three beats, and is no help", () => {
  const tab = atLevelFive();
  const beats = [1, 2, 3].map(() => tab.send("advance", { cursor: tab.state.moveCount + 1n }).position);
  expect(beats).toEqual(["BBBA", "BBBC", "CCCC"]);
  expect(tab.send("leave").state).toMatchObject({ moveCount: 0n, game: { assisted: false } });
  expect(tab.send("show-trick").state.mode).toMatchObject({ source: "trick" });
});

test("the trick gives way to a move, and is not shown to someone who has tried its level", () => {
  const tab = atLevelFive().play("12");
  expect([tab.position, tab.state.mode.kind]).toEqual(["BAAA", "own"]);
  expect(atLevelFive(tab.send("restart").send("set-disks", { typed: "2" })).state.mode.kind).toBe("own");
  expect(atLevelFive(new Tab("?show=none")).state.mode.kind).toBe("own");
});

test("stepping through the program to its end is no clear", () => {
  const tab = new Tab().send("step-recursion", { done: 7n });
  expect([tab.position, clearShown(tab.state)]).toEqual(["CCC", undefined]);
});

test("the pegs of a program on the board do not become the task's", () => {
  const puzzle = { ...towerPuzzle(3), goal: [1, 1, 1] };
  const show = { source: "program", puzzle, timeline: emptyTimeline(puzzle.start) };
  const tab = new Tab("?disks=3&panel=code").send("watch", { show }).send("set-disks", { typed: "4" });
  expect(tab.state.game.puzzle).toEqual(towerPuzzle(4));
});
