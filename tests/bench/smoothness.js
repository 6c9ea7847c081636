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

export async function* benchSmoothness(stage) {
  for (const panel of [undefined, "Moves", "Recursion", "Map"]) yield await playback(stage, panel);
  yield await table(stage);
}
