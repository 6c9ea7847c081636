import { median } from "./process.js";
import { openPanel } from "./stage.js";

const IDLE_SECONDS = 4;

/** The browser reports only tasks of over 50 ms. */
async function longTasks(name, page, work) {
  await page.waitForTimeout(500);
  const since = await page.evaluate(() => performance.now());
  await work();
  const count = (begin) =>
    window.entries.filter(({ entryType, startTime }) => entryType === "longtask" && startTime > begin).length;
  const value = await page.evaluate(count, since);
  await page.close();
  return { name: `${name}, tasks over 50 ms`, value, unit: "", limit: 0 };
}

async function playback(stage, panel) {
  const page = await stage.openGame("?disks=64");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await page.getByRole("button", { name: "Solve" }).click();
  if (panel) await openPanel(page, panel);
  return longTasks(`Top speed, 64 disks${panel ? `, ${panel} open` : ""}`, page, () =>
    page.waitForTimeout(4000),
  );
}

async function table(stage) {
  const page = await stage.openGame("?pegs=4&disks=12");
  return longTasks("Table of 4 pegs and 12 disks", page, () =>
    page.waitForFunction(() => !document.querySelector("progress"), null, { polling: 200 }),
  );
}

async function hint(stage, rules) {
  const page = await stage.openGame(`?rules=${rules}&from=${"ABCA".repeat(16)}&to=${"CCAB".repeat(16)}`, {
    slowdown: 1,
  });
  const times = [];
  for (let round = 0; round < 9; round++) {
    const timeHint = async () => {
      const began = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: "h" }));
      await Promise.resolve();
      return performance.now() - began;
    };
    times.push(await page.evaluate(timeHint));
  }
  await page.getByText("Move disk").waitFor();
  await page.close();
  return { name: `Hint, 64 scrambled disks, ${rules}`, value: median(times), unit: "ms", limit: 16.7 };
}

async function idleFrames(stage) {
  const page = await stage.openGame("?disks=5");
  await openPanel(page, "Map");
  await page.keyboard.type("12");
  await page.waitForTimeout(1500);
  await stage.browser.startTracing(page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  await page.waitForTimeout(IDLE_SECONDS * 1000);
  const { traceEvents } = JSON.parse(await stage.browser.stopTracing());
  await page.close();
  // The trace also covers the browser's own pages. The game's is the one whose clock ticks.
  const tick = traceEvents.find(
    ({ name, args }) => name === "FunctionCall" && args.data?.url?.startsWith("http"),
  );
  const frames = traceEvents.filter(({ name, pid }) => name === "Commit" && pid === tick.pid).length;
  return {
    name: `Frames in ${IDLE_SECONDS} idle seconds, clock running`,
    value: frames,
    unit: "",
    limit: IDLE_SECONDS + 1,
  };
}

export async function* benchSmoothness(stage) {
  for (const panel of [undefined, "Moves", "Recursion", "Map"]) yield await playback(stage, panel);
  yield await table(stage);
  for (const rules of ["classic", "adjacent", "cyclic"]) yield await hint(stage, rules);
  yield await idleFrames(stage);
}
