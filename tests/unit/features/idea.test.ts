import { expect, test } from "vitest";
import { ideaLine } from "../../../src/features/message/idea";
import { ENGLISH } from "../../../src/i18n/load";
import { Tab } from "../support/tab";

const ideaOf = (tab, player = {}) => ideaLine(tab.state, ENGLISH, player)?.replaceAll("*", "");

test.each([
  [1, "", "Disk 2 needs C. Where must disk 1 go?"],
  [1, "13 32 23", "Disk 2 needs C. What is in its way?"],
  [2, "12", "Disk 2 needs B, and disk 1 is now in its way. Undo takes it back."],
  [2, "13", "Disk 3 needs C, so the others must wait on B, with disk 2 at the bottom."],
  [2, "13 12 32", "Disk 3 can go home now."],
  [2, "13 12 32 13", "Forget disk 3: it is home. Disk 2 needs C. What is in its way?"],
  [2, "13 12 32 13 21 23", "Forget disks 2 and 3: they are home. Disk 1 can go home now."],
  [4, "31", "Disk 4 can go home now."],
])("level %i after %s says what is true of the board", (level, keys, idea) => {
  expect(ideaOf(new Tab(`?level=${level}`).play(keys))).toBe(idea);
});

test("level 11 keeps its surprise until the player has tried", () => {
  const tab = new Tab("?level=11").play("32");
  expect(ideaOf(tab)).not.toMatch(/twice/);
  expect(ideaOf(tab.send("restart"))).toMatch(/twice/);
});

test("a newcomer is asked level 1's question, and someone in a race is told nothing", () => {
  expect(ideaOf(new Tab("?level=1"), { isNewcomer: true })).toMatch(/Where must disk 1 go/);
  expect(ideaOf(new Tab(), { isNewcomer: true })).toBeUndefined();
  expect(ideaOf(new Tab().play("12"), { isRacing: true })).toBeUndefined();
});
