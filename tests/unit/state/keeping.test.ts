import { expect, test } from "vitest";
import { puzzleOfTheDay } from "../../../src/game/daily";
import { runOf } from "../../../src/game/game";
import { isUnderWay } from "../../../src/game/shelf";
import { SOLUTION, substance, Tab, wait, WASTEFUL } from "../support/tab";

test.each([
  ["a move", (tab) => tab.play("32")],
  ["Hint", (tab) => tab.send("hint")],
  ["Solve", (tab) => tab.send("solve")],
  ["Step over", (tab) => tab.send("run-recursion", { done: 7n })],
  ["a second try", (tab) => tab.send("retry", { move: 6n }).play("32")],
  [
    "a try within a try",
    (tab) => tab.send("retry", { move: 6n }).play("12").send("retry", { move: 2n }).play("21"),
  ],
  [
    "a try, an undo and a move",
    (tab) => tab.send("retry", { move: 6n }).send("undo").send("undo").play("32"),
  ],
])("%s goes on beside a cleared game, through a reload too", (_, act) => {
  const tab = new Tab("?disks=4").play(WASTEFUL);
  const cleared = substance(tab.state.game);
  act(tab.send("seek", { cursor: 5n }));
  const reloaded = tab.reload("?disks=4");
  expect(reloaded.state).toMatchObject({ mode: { kind: "second-try" }, position: tab.state.position });
  expect(substance(reloaded.send("leave").state.game)).toEqual(cleared);
});

test("a better clear after an undo is a second try, beside the first result", () => {
  const tab = new Tab().play(`12 21 ${SOLUTION}`).send("seek", { cursor: 0n }).play(SOLUTION);
  expect(tab.state).toMatchObject({
    game: { assisted: true, result: { moves: 7n } },
    mode: { reviewed: { result: { moves: 9n } } },
  });
});

test("a long game outlasts any number of short, finished and empty ones", () => {
  const tab = new Tab("?disks=8").play("12 21 ".repeat(20));
  for (let round = 0; round < 150; round++)
    tab
      .send("set-disks", { typed: String(1 + (round % 4)) })
      .play("13")
      .send("restart");
  expect(tab.state.shelf.length).toBeLessThan(110);
  expect(tab.visit("?disks=8").state.moveCount).toBe(40n);
});

test("a game is still on the shelf after a later one of its puzzle", () => {
  const tab = new Tab().play("12 21 ".repeat(5));
  const { id } = tab.state.game;
  tab.send("set-disks", { typed: "4" }).play("12").send("set-disks", { typed: "3" }).play("12");
  expect(tab.send("resume", { id }).state.moveCount).toBe(10n);
});

test.each([
  ["a try that was left with Restart", (tab) => tab.play("12").send("restart")],
  [
    "a try before a later clear",
    (tab) => tab.play("12").send("start", { subject: tab.state.game }).play(SOLUTION),
  ],
  ["a second try", (tab) => tab.play(SOLUTION).send("undo").play("12")],
])("a link does not revive %s, though the shelf keeps it", (_, leave) => {
  const { state } = leave(new Tab()).visit("?disks=3");
  expect(state.game.timeline.length).toBe(0n);
  expect(state.shelf.filter(isUnderWay)).toHaveLength(1);
});

test("a try that was given up, and then taken back, resumes again", () => {
  const tab = new Tab().play("12");
  const { id } = tab.state.game;
  expect(tab.send("restart").send("resume", { id }).visit("?disks=3").position).toBe("BAA");
});

test("a game that is opened in a second window keeps its time, and the disk in the hand", () => {
  const tab = new Tab().play("13");
  const savedAtTheMove = { ...tab.state.game, clock: { elapsed: 10 } };
  wait(5000);
  const other = new Tab("?disks=3", { stored: [savedAtTheMove] });
  expect(tab.play("1").send("found", { games: other.games }).state.held).toMatchObject({ disk: 2 });
  tab.send("found", { games: other.play("12").send("away", { away: true }).games }).play("32 13 21 23 13");
  expect(tab.state.game.result.time).toBeGreaterThan(5000);
});

test("a tab that keeps the optimum secret does not follow another tab's solver", () => {
  const tab = new Tab("?disks=4&show=none").play("12");
  tab.send("found", { games: tab.visit("?disks=4").send("solve").games });
  expect(tab.state.game.timeline.length).toBe(0n);
});

test("a game that two browsers each finish is two runs", () => {
  const tab = new Tab().play("13");
  const other = tab.visit("").play("32 23 12 32 13 21 23 13");
  expect(runOf(tab.play("12 32 13 21 23 13").state.game).id).not.toBe(runOf(other.state.game).id);
});

test("the puzzle of the day resumes when it is chosen again", () => {
  const tab = new Tab("?daily").send("solve").send("pause").send("set-disks", { typed: "2" });
  expect(tab.send("take-up", { subject: puzzleOfTheDay("2026-12-25") }).state).toMatchObject({
    moveCount: 1n,
    game: { daily: "2026-12-25" },
  });
});

test("a tab catches up with another, unless it has moves that storage refused", () => {
  const [tab, unsaved] = [0, 1].map(() => new Tab().play("13"));
  unsaved.send("saved", { ok: false });
  for (const behind of [tab, unsaved]) behind.send("found", { games: behind.visit("").play("12").games });
  expect([tab.position, unsaved.position]).toEqual(["CBA", "CAA"]);
  expect(tab.games).toHaveLength(1);
});
