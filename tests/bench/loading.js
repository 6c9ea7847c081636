import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { WEB } from "../support/site.js";
import { median } from "./process.js";

const ROUNDS = 15;

/** The page, and every script and style that it had asked for when its first screen was whole. */
async function firstLoad(stage) {
  const page = await stage.openGame("");
  await page.waitForLoadState("networkidle");
  const early = await page.evaluate(() =>
    performance
      .getEntriesByType("resource")
      .flatMap(({ name, startTime }) =>
        startTime < window.firstScreenAt ? name.replace(/.*(?=\/assets)/, "") : [],
      ),
  );
  await page.close();
  const files = ["/index.html", ...early.filter((file) => /^\/assets.*\.(js|css)$/.test(file))];
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(WEB + file)).length, 0);
  return { name: "Gzipped for the first screen", value: bytes / 1000, unit: "kB", limit: 135 };
}

async function visit(opening) {
  const page = await opening;
  await page.waitForTimeout(300);
  const result = await page.evaluate(async () => ({
    ms: await window.firstScreen,
    shift: window.entries.reduce((sum, { value = 0 }) => sum + value, 0),
  }));
  await page.close();
  return result;
}

export async function benchLoading(stage) {
  const [game, release, baseline] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    game.push(await visit(stage.openGame("")));
    release.push(await visit(stage.openRelease("")));
    baseline.push(await visit(stage.openBaseline()));
  }
  const [ours, released, plain] = [game, release, baseline].map((visits) =>
    median(visits.map(({ ms }) => ms)),
  );
  return [
    await firstLoad(stage),
    {
      name: "The first screen, against the last release",
      value: ours / released,
      unit: "×",
      limit: 1,
      baseline: released,
    },
    { name: "  and against the baseline", value: ours / plain, unit: "×", limit: 1.8, baseline: plain },
    { name: "Layout shift", value: Math.max(...game.map(({ shift }) => shift)), unit: "", limit: 0 },
  ];
}
