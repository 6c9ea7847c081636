import { expect, test } from "vitest";
import { towerPuzzle } from "../../../src/engine/puzzle";
import { doneIn } from "../../../src/game/progress";
import { spoilersShown } from "../../../src/state/queries";
import { SOLUTION, Tab } from "../support/tab";

test("a level or a day is done once it is cleared, with help too", () => {
  const tab = new Tab().send("hint").play(SOLUTION).send("set-disks", { typed: "4" }).play("12");
  expect(doneIn(tab.games, [{ daily: "2027-01-01", puzzle: towerPuzzle(3) }])).toEqual([
    "level-2",
    "2027-01-01",
  ]);
});

test("a day goes by its date, so a game that was stored with another puzzle goes on, and then shows its result", () => {
  const daily = "2026-12-25";
  const tab = new Tab().send("start", { subject: { daily, puzzle: towerPuzzle(3) } }).play("13 12");
  const later = tab.visit(`?daily=${daily}`);
  expect(later.position).toBe("CBA");
  later.play("32 13 21 23 13").send("set-disks", { typed: "5" }).send("open-day", { daily });
  expect([later.position, later.state.game.result.moves]).toEqual(["CCC", 7n]);
});

test("clearing the records takes the finished games, and leaves the others", () => {
  const tab = new Tab("?disks=4")
    .play("12")
    .send("set-disks", { typed: "3" })
    .play(SOLUTION)
    .send("forget-clears");
  expect(tab.games.map(({ cursor, result }) => [cursor, result])).toEqual([
    [0n, undefined],
    [1n, undefined],
  ]);
});

test("a friend's puzzle starts afresh, and the half-played game of it is kept", () => {
  const tab = new Tab("?disks=2").play("13").visit("?disks=2&moves=128").send("challenge");
  expect(tab.games).toMatchObject([{ cursor: 0n, rival: { moves: 3n } }, { cursor: 1n }]);
});

test("a link to Recursion shows it from the start, and is help only once the player moves", () => {
  const lesson = () => new Tab("?disks=4").play("12").visit("?disks=4&panel=recursion");
  const tab = lesson();
  expect([tab.position, spoilersShown(tab.state), tab.state.game.assisted]).toEqual(["AAAA", true, false]);
  expect(tab.play("12").state.game.assisted).toBe(true);

  const closed = lesson().send("panel").play("12").send("panel", { panel: "recursion" });
  expect([spoilersShown(closed.state), closed.state.game.assisted]).toEqual([false, false]);
});
