import { expect, test } from "vitest";
import { matchLanguage } from "../../../src/game/settings";
import { formatters, stopwatch } from "../../../src/i18n/format";
import { roughTime } from "../../../src/i18n/phrases";

test.each([
  ["en", 4095, "1 hour"],
  ["en", 2 ** 64, "585 billion years"],
  ["en", 3 ** 64, "1.09 × 10²³ years"],
  ["ja", 2 ** 64, "5850億 年"],
  ["zh", 2 ** 64, "5850亿年"],
])("in %s, %d seconds are %s", (language, seconds, words) => {
  expect(roughTime(language, seconds)).toBe(words);
});

test("counts keep every digit, and their plural", () => {
  const { plural } = formatters("en");
  expect([1n, 2n ** 64n + 1n].map((count) => plural(count, "move", "moves"))).toEqual([
    "1 move",
    "18,446,744,073,709,551,617 moves",
  ]);
});

test("the stopwatch gains hours only when it needs them", () => {
  expect([999, 61_000, 3_600_000].map((time) => stopwatch(time))).toEqual(["0:00", "1:01", "1:00:00"]);
  expect(stopwatch(5079, true)).toBe("0:05.07");
});

test("the first locale with a catalog wins", () => {
  expect([["fr", "ja-JP", "en"], ["zh_CN.UTF-8"], ["de"]].map(matchLanguage)).toEqual(["ja", "zh", "en"]);
});
