import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { WEB } from "../support/site.js";
import { median } from "./process.js";

const ROUNDS = 15;

async function firstLoad(stage, language) {
  stage.requests.length = 0;
  const page = await stage.openGame(`?lang=${language}`);
  await page.waitForLoadState("networkidle");
  await page.close();
  const files = new Set(stage.requests.map((url) => url.replace(/^\/\?.*/, "/index.html")));
  const bytes = [...files].reduce((sum, file) => sum + gzipSync(readFileSync(WEB + file)).length, 0);
  return { name: `First load, gzipped (${language})`, value: bytes / 1000, unit: "kB", limit: 100 };
}

async function visit(opening) {
  const page = await opening;
  await page.waitForTimeout(300);
  const result = await page.evaluate(async () => ({
    ms: await window.playable,
    shift: window.entries.reduce((sum, { value = 0 }) => sum + value, 0),
  }));
  await page.close();
  return result;
}

export async function benchLoading(stage) {
  const rows = [];
  for (const language of ["en", "ja", "zh"]) rows.push(await firstLoad(stage, language));
  const [game, baseline] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    game.push(await visit(stage.openGame("")));
    baseline.push(await visit(stage.openBaseline()));
  }
  const [ours, plain] = [game, baseline].map((visits) => median(visits.map(({ ms }) => ms)));
  return [
    ...rows,
    { name: "Until playable", value: ours / plain, unit: "×", limit: 1.35, baseline: plain },
    { name: "Layout shift", value: Math.max(...game.map(({ shift }) => shift)), unit: "", limit: 0 },
  ];
}
