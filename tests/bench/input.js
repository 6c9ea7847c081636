import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { gripPoint } from "../support/page.js";
import { median } from "./process.js";
import { openPanel } from "./stage.js";

const SAMPLES = 20;
/** A player's pace. The odd milliseconds spread the inputs over the frame. */
const pause = (sample) => sleep(120 + ((sample * 7) % 17));

/** Held as long as a finger would. An instant release makes Chromium put off every task for one more frame. */
const keystroke = (page, key) => () => page.keyboard.press(key, { delay: 90 });

async function point(page, peg) {
  const { x, y } = await page.evaluate(gripPoint, "AB"[peg]);
  return [x, y];
}

/** Each takes disk 1 from one of the first two pegs, and returns what puts it on the other. */
const INPUTS = {
  async key(page, from) {
    await page.keyboard.press(String(from + 1));
    return keystroke(page, String(2 - from));
  },
  async click(page, from) {
    await page.mouse.click(...(await point(page, from)));
    await page.mouse.move(...(await point(page, 1 - from)));
    await page.mouse.down();
    return () => page.mouse.up();
  },
  async drop(page, from) {
    await page.mouse.move(...(await point(page, from)));
    await page.mouse.down();
    await page.mouse.move(...(await point(page, 1 - from)), { steps: 2 });
    return () => page.mouse.up();
  },
};

async function baselineInput(page, input) {
  if (input === "key") return keystroke(page, "a");
  await page.mouse.move(18, 18);
  await page.mouse.down();
  return () => page.mouse.up();
}

/** Each contender is a page, and what prepares its next input. They take turns. */
async function medianLatencies(...contenders) {
  const samples = contenders.map(() => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [index, [page, prepare]] of contenders.entries()) {
      // A slowed page keeps a core busy even when idle, so only one is slowed at a time.
      for (const [other] of contenders) await other.slowDown(other === page ? 4 : 1);
      const finish = await prepare(sample);
      await pause(sample);
      await finish();
      await sleep(40);
      samples[index].push(await page.evaluate(() => window.latency));
      // The other page's turn must not overlap this one's animation.
      await page.evaluate(() => Promise.allSettled(document.getAnimations().map(({ finished }) => finished)));
    }
  }
  return samples.map(median);
}

const moveCount = async (page) => Number((await page.getByTestId("moves").textContent()).replaceAll(",", ""));
const moving = (page, input) => [page, (sample) => INPUTS[input](page, sample % 2)];
const ratio = (name, limit, [ours, baseline]) => ({
  name,
  value: ours / baseline,
  unit: "×",
  limit,
  baseline,
});

export async function* benchInput(stage) {
  const baseline = await stage.openBaseline();
  const cases = [[5], [64], ...["Moves", "Recursion", "Map", "Code", "Check"].map((panel) => [64, panel])];
  for (const [disks, panel] of cases) {
    const page = await stage.openGame(`?disks=${disks}`);
    if (panel) await openPanel(page, panel);
    // A panel draws the same, whatever made the move.
    for (const input of panel ? ["key"] : Object.keys(INPUTS)) {
      const before = await moveCount(page);
      const latencies = await medianLatencies(moving(page, input), [
        baseline,
        () => baselineInput(baseline, input),
      ]);
      assert.equal(await moveCount(page), before + SAMPLES);
      yield ratio(`A ${input}, ${disks} disks${panel ? `, ${panel} open` : ""}`, panel ? 3 : 2, latencies);
    }
    await page.close();
  }
  await baseline.close();
}
