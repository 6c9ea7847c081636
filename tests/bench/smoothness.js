import { openPanel } from "./stage.js";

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

async function atTopSpeed(page, panel) {
  await openPanel(page, "Check");
  await page.getByRole("slider", { name: "Speed" }).press("End");
  await openPanel(page, panel ?? "Check");
  await page.getByRole("button", { name: "Solve" }).click();
  return page;
}

async function playback(stage, panel) {
  const page = await atTopSpeed(await stage.openGame("?disks=64"), panel);
  return longTasks(`Top speed, 64 disks${panel ? `, ${panel} open` : ""}`, page, () =>
    page.waitForTimeout(4000),
  );
}

/** With the CPU at its own speed. The screen draws 60 frames a second. */
async function frameTime(stage) {
  const page = await atTopSpeed(await stage.openGame("?disks=64", { slowdown: 1 }));
  const value = await page.evaluate(async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = await frame();
    for (let count = 1; count < 180; count++) await frame();
    return ((await frame()) - start) / 180;
  });
  await page.close();
  return { name: "Top speed, 64 disks, from frame to frame", value, unit: "ms", limit: 17.5 };
}

async function table(stage) {
  const page = await stage.openGame("?pegs=4&disks=12");
  return longTasks("Table of 4 pegs and 12 disks", page, () =>
    page.waitForFunction(() => !document.querySelector("progress"), null, { polling: 200 }),
  );
}

export async function* benchSmoothness(stage) {
  yield await frameTime(stage);
  for (const panel of [undefined, "Moves", "Recursion", "Map"]) yield await playback(stage, panel);
  yield await table(stage);
}
