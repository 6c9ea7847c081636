import { expect, test } from "vitest";
import { checkList } from "../../../src/checker/check";
import { withTimeline } from "../../../src/checker/playback";

test("a list is played as far as it is legal, and each move has its line", () => {
  const text = "Hello\n\nA -> C\ndebug\nA -> B\nA -> B\n";
  const { report, timeline } = withTimeline(checkList(text, { disks: "4" }, { withLines: true }));
  expect(report).toMatchObject({ verdict: "illegal", illegal: { number: 3 } });
  expect(timeline.length).toBe(2n);
  expect([...report.lines]).toEqual([3, 5, 6]);
});

test("a text with no moves has no timeline", () => {
  expect(withTimeline(checkList(""))).toEqual({
    report: { verdict: "unreadable", cause: { kind: "empty" } },
  });
});
