import { chromium } from "@playwright/test";
import react from "@vitejs/plugin-react";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { chromiumOptions } from "../support/programs.js";
import { serveSite } from "../support/site.js";

/** Runs in each page before its own scripts. */
function instruments() {
  // A message posted from an animation frame arrives once that frame is painted.
  const painted = () =>
    new Promise((resolve) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(0);
      }),
    );
  window.firstScreen = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const parts = document.title === "Baseline" ? ["button"] : ["[data-disk]", "header input"];
      if (!parts.every((part) => document.querySelector(part))) return;
      observer.disconnect();
      window.firstScreenAt = performance.now();
      resolve(painted());
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(
      type,
      (event) => (window.latency = painted().then((now) => now - event.timeStamp)),
      true,
    );
  }
  window.entries = [];
  new PerformanceObserver((list) => window.entries.push(...list.getEntries())).observe({
    entryTypes: ["longtask", "layout-shift"],
  });
}

/** A browser, with the production build and the baseline page served side by side. */
export async function setStage() {
  const outDir = mkdtempSync(join(tmpdir(), "hanoi-baseline-"));
  const root = fileURLToPath(new URL("baseline", import.meta.url));
  await build({
    configFile: false,
    root,
    base: "./",
    plugins: [react()],
    logLevel: "error",
    build: { outDir },
  });
  const [game, baseline, browser] = await Promise.all([
    serveSite(),
    serveSite(outDir),
    chromium.launch(chromiumOptions()),
  ]);

  async function open(url, { slowdown = 4 } = {}) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
    // A new window keeps the browser busy for a moment.
    await page.waitForTimeout(1000);
    const session = await page.context().newCDPSession(page);
    page.slowDown = (rate) => session.send("Emulation.setCPUThrottlingRate", { rate });
    await page.slowDown(slowdown);
    await page.addInitScript(instruments);
    await page.goto(url);
    await page.evaluate(() => window.firstScreen);
    return page;
  }

  return {
    openGame: (query, options) => open(game.url + query, options),
    openBaseline: () => open(baseline.url),
    async close() {
      await browser.close();
      game.close();
      baseline.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

export async function openPanel(page, name) {
  await page.getByRole("tab", { name }).click();
  await page.getByText("Loading…").waitFor({ state: "detached" });
  const show = page.getByRole("button", { name: "Show (counts as help)" });
  if (await show.count()) await show.click();
}
