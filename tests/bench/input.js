import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { median } from "./process.js";
import { openPanel } from "./stage.js";

const SAMPLES = 20;
/** A player's pace. The odd milliseconds spread the inputs over the frame. */
const pause = (sample) => sleep(120 + ((sample * 7) % 17));

/** Held as long as a finger would. An instant release makes Chromium put off every task for one more frame. */
const keystroke = (page, key) => () => page.keyboard.press(key, { delay: 90 });

/** On disk 1 if it is on that peg, and else at its height. */
const point = (page, peg) =>
  page.evaluate((letter) => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    const [column, disk] = [box(`[data-peg="${letter}"]`), box('[data-disk="1"]')];
    return [column.x + column.width / 2, Math.max(disk.y + disk.height / 2, column.y + 4)];
  }, "AB"[peg]);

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
      await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    }
  }
  return samples.map(median);
}

const moveCount = async (page) => Number((await page.getByTestId("moves").textContent()).replaceAll(",", ""));
const moving = (page, input) => [page, (sample) => INPUTS[input](page, sample % 2)];
const ratio = (name, limit, ours, baseline) => ({ name, value: ours / baseline, unit: "×", limit, baseline });

/** The main thread's time for each pointer move of a drag, with the frame that shows it. */
async function pointerMoveCost(page) {
  const [x, y] = await point(page, 0);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y - 40);
  const before = await page.busyMs();
  for (let step = 1; step <= SAMPLES; step++) await page.mouse.move(x + 40 + step * 25, y - 40);
  const cost = ((await page.busyMs()) - before) / SAMPLES;
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await sleep(400);
  return cost;
}

async function* againstRelease(stage, baseline, disks) {
  const pages = [await stage.openGame(`?disks=${disks}`), await stage.openRelease(`?disks=${disks}`)];
  // A first move and back, so that no newcomer's hand is showing.
  for (const page of pages) await page.keyboard.type("1221");
  for (const input of Object.keys(INPUTS)) {
    const before = await moveCount(pages[0]);
    const [ours, released, plain] = await medianLatencies(...pages.map((page) => moving(page, input)), [
      baseline,
      () => baselineInput(baseline, input),
    ]);
    for (const page of pages) assert.equal(await moveCount(page), before + SAMPLES);
    yield ratio(`A ${input}, ${disks} disks, against the last release`, 0.8, ours, released);
    yield ratio("  and against the baseline", 2, ours, plain);
  }
  const costs = [[], []];
  for (let round = 0; round < 10; round++) {
    const page = pages[round % 2];
    for (const other of [...pages, baseline]) await other.slowDown(other === page ? 4 : 1);
    costs[round % 2].push(await pointerMoveCost(page));
  }
  yield ratio(`A pointer move, ${disks} disks, against the last release`, 1, ...costs.map(median));
  for (const page of pages) await page.close();
}

export async function* benchInput(stage) {
  const baseline = await stage.openBaseline();
  for (const disks of [5, 64]) yield* againstRelease(stage, baseline, disks);
  await baseline.close();
}

/** A panel draws the same, whatever made the move. */
export async function* benchPanels(stage) {
  const baseline = await stage.openBaseline();
  for (const panel of ["Moves", "Recursion", "Map", "Code", "Check"]) {
    const page = await stage.openGame("?disks=64");
    await openPanel(page, panel);
    const latencies = await medianLatencies(moving(page, "key"), [
      baseline,
      () => baselineInput(baseline, "key"),
    ]);
    assert.equal(await moveCount(page), SAMPLES);
    yield ratio(`A key, 64 disks, ${panel} open`, 3, ...latencies);
    await page.close();
  }
  await baseline.close();
}
