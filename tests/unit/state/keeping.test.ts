import { expect, test } from "vitest";
import { puzzleOfTheDay } from "../../../src/game/daily";
import { runOf } from "../../../src/game/game";
import { gamesToImport, isNews } from "../../../src/game/copies";
import { isUnderWay, latestClearOf } from "../../../src/game/shelf";
import { countsForStreak } from "../../../src/game/streak";
import { unfinishedOfThisPuzzle } from "../../../src/state/queries";
import { SOLUTION, substance, Tab, wait, WASTEFUL } from "../support/tab";

test.each([
  ["a move", (tab) => tab.play("32")],
  ["Hint", (tab) => tab.send("hint")],
  ["Solve", (tab) => tab.send("solve")],
  ["Step over", (tab) => tab.send("step-recursion", { done: 7n })],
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
  expect(tab.play("1").send("found", { games: other.saves }).state.held).toMatchObject({ disk: 2 });
  tab.send("found", { games: other.play("12").send("away", { away: true }).saves }).play("32 13 21 23 13");
  expect(tab.state.game.result.time).toBeGreaterThan(5000);
});

test("a tab that keeps the optimum secret does not follow another tab's solver", () => {
  const tab = new Tab("?disks=4&show=none").play("12");
  tab.send("found", { games: tab.visit("?disks=4").send("solve").saves });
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

test.each([
  [true, "caught-up"],
  [false, "resumed"],
])("a page catches up, and speaks of another tab only if there is one (%s)", (inOtherTab, kind) => {
  const tab = new Tab().play("13");
  tab.send("found", { games: tab.visit("").play("12").saves, inOtherTab });
  expect([tab.position, tab.games.length, tab.state.message.kind]).toEqual(["CBA", 1, kind]);
});

test("time that is spent on a game in another page counts, though no move was made there", () => {
  const tab = new Tab().play(SOLUTION.slice(0, -2)).send("away", { away: true });
  const other = tab.visit("?disks=3");
  wait(30_000);
  tab.send("away", { away: false }).send("found", { games: other.send("away", { away: true }).saves });
  expect(tab.play("13").state.game.result.time).toBeGreaterThan(30_000);
});

test("a window that knows of more time passes it on, once", () => {
  const tab = new Tab().play("13");
  const stored = tab.saves;
  wait(30_000);
  const other = new Tab("?disks=3", { stored });
  const exchange = (from, to) => isNews(to.send("found", { games: from.saves }).state.game, from.saves[0]);
  expect([exchange(other, tab), exchange(tab, other)]).toEqual([true, false]);
  expect(other.state.game.clock.elapsed).toBeGreaterThan(30_000);
});

test("a game that was left with Restart elsewhere does not come back", () => {
  const tab = new Tab().play("13 12");
  const other = tab.visit("?disks=3").send("restart").play("12");
  const reloaded = new Tab("?disks=3", { stored: other.saves, own: tab.saves[0], returning: true });
  tab.send("found", { games: other.saves });
  for (const { state } of [tab, reloaded])
    expect(state).toMatchObject({ moveCount: 1n, game: { id: other.state.game.id } });
});

test("a backup's games push out none that are here, and all stay", () => {
  const elsewhere = Array.from({ length: 120 }, () => new Tab("?disks=5").play("12 21 12").saves[0]);
  const tab = new Tab().play("13").send("restart");
  tab.send("found", { games: gamesToImport(elsewhere, tab.games) }).send("set-disks", { typed: "4" });
  expect(tab.state.shelf.filter(isUnderWay)).toHaveLength(121);
});

test.each([
  ["off the program's path", "13 12 32 13 21 23 13 12"],
  ["on it", "12 13 23 12 31 32 12 13"],
])("a look at the recursion leaves a game %s where it was", (_, keys) => {
  const tab = new Tab("?disks=4").play(keys).send("show-spoilers");
  const { position } = tab;
  tab.send("step-recursion", { done: 0n }).send("step-recursion", { done: 7n });
  expect(tab.position).toBe("BBBA");
  expect([tab.send("leave").position, tab.state.moveCount]).toEqual([position, 8n]);
});

test("a game is one press away after a move with another count", () => {
  const tab = new Tab().play("12 21 ".repeat(5));
  tab.send("set-disks", { typed: "4" }).play("12").send("set-disks", { typed: "3" });
  expect(unfinishedOfThisPuzzle(tab.state).cursor).toBe(10n);
});

test("the clock waits while Code is open", () => {
  const tab = new Tab().play("13").send("panel", { panel: "code" });
  wait(60_000);
  tab.send("panel").play(SOLUTION.slice(2));
  expect(tab.state.game.result.time).toBeLessThan(1000);
});

/** Plays a shortest way by hand. */
function clear(tab) {
  while (!tab.state.cleared)
    tab.send("move", { move: tab.state.solver.pathFrom(tab.state.position).moveAt(1n) });
  return tab;
}

const begin = (tab) => tab.send("move", { move: tab.state.solver.pathFrom(tab.state.position).moveAt(1n) });
const CHRISTMAS = "?daily=2026-12-25";

test.each([
  ["finished next morning", () => begin(new Tab(CHRISTMAS)).visit(CHRISTMAS, "2026-12-26"), true],
  ["restarted next morning", () => begin(new Tab(CHRISTMAS)).visit("", "2026-12-26").send("restart"), true],
  ["cleared a day early", () => new Tab(CHRISTMAS, { day: "2026-12-24" }), true],
  [
    "begun with the date set ahead",
    () => begin(new Tab(CHRISTMAS, { day: "2027-02-01" })).visit("", "2026-12-25"),
    true,
  ],
  ["begun a day late", () => new Tab(CHRISTMAS, { day: "2026-12-26" }), false],
])("whether a daily that is %s counts for the streak", (_, arrive, counts) => {
  expect(countsForStreak(runOf(clear(arrive()).state.game, 0))).toBe(counts);
});

test("a cleared daily can be opened again after any number of new tries", () => {
  const tab = clear(new Tab(CHRISTMAS));
  for (let round = 0; round < 40; round++) begin(tab.send("restart"));
  const { id } = latestClearOf(tab.state.shelf, tab.state.game);
  expect(tab.send("resume", { id }).state.cleared).toBe(true);
});
