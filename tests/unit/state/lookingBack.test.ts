import { expect, test } from "vitest";
import { needsTimeline, playedLength } from "../../../src/state/queries";
import { SOLUTION, Tab } from "../support/tab";

const TWO_WASTED = "12 13 23 12 32 21 32 12 13 21 13";

test("looking back keeps the game's moves, through a reload too, and Undo does not", () => {
  const tab = new Tab("?disks=4").play(TWO_WASTED).send("review", { move: 5n }).send("seek", { cursor: 3n });
  expect([tab, tab.reload("?disks=4")].map(({ state }) => playedLength(state))).toEqual([11n, 11n]);
  expect(playedLength(tab.send("seek", { cursor: 11n }).send("undo").send("undo").state)).toBe(9n);
  expect(playedLength(tab.send("redo").state)).toBe(10n);
});

test("a second try in an unfinished game returns to where the player had got to", () => {
  const tab = new Tab("?disks=4").play(TWO_WASTED);
  const { position } = tab;
  tab.send("review", { move: 5n }).send("retry", { move: 5n }).play("31").send("leave");
  expect([tab.position, tab.state.moveCount]).toEqual([position, 11n]);
});

test.each([
  ["ordinary play", false, (tab) => tab.play("13 12")],
  ["Undo", false, (tab) => tab.play("13 12").send("undo")],
  ["the trick", false, (tab) => tab.send("set-disks", { typed: "4" }).send("show-trick")],
  ["a panel", true, (tab) => tab.send("panel", { panel: "map" })],
  ["a paused Solve", true, (tab) => tab.send("solve").send("pause")],
  ["a move after Solve", false, (tab) => tab.send("solve").send("pause").play("32")],
  ["a clear", true, (tab) => tab.play(SOLUTION)],
  ["a look back", true, (tab) => tab.play("13 12").send("seek", { cursor: 1n })],
])("the timeline with %s: %s", (_, shown, act) => {
  expect(needsTimeline(act(new Tab()).state)).toBe(shown);
});
