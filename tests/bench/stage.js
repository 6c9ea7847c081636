import { chromium } from "@playwright/test";
import react from "@vitejs/plugin-react";
import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { chromiumOptions } from "../support/programs.js";
import { serveSite } from "../support/site.js";

const LAST_RELEASE = "546d0cc";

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

/** Builds the site of an earlier commit, once, with its own packages. */
function buildRelease(commit) {
  const folder = fileURLToPath(new URL(`../../node_modules/.cache/hanoi-${commit}`, import.meta.url));
  if (!existsSync(join(folder, "dist/web"))) {
    mkdirSync(folder, { recursive: true });
    execFileSync("tar", ["-x", "-C", folder], {
      input: execFileSync("git", ["archive", commit], { maxBuffer: 1e9 }),
    });
    execSync("npm ci --ignore-scripts && npm run build:web", { cwd: folder, stdio: "ignore" });
  }
  return join(folder, "dist/web");
}

/** A browser, with the production build, the last release and the baseline page served side by side. */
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
    await session.send("Performance.enable");
    page.busyMs = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return metrics.find(({ name }) => name === "TaskDuration").value * 1000;
    };
    await page.slowDown(slowdown);
    await page.addInitScript(instruments);
    await page.goto(url);
    await page.evaluate(() => window.firstScreen);
    return page;
  }

  let release;
  return {
    async openRelease(query) {
      release ??= await serveSite(buildRelease(LAST_RELEASE));
      return open(release.url + query);
    },
    openGame: (query, options) => open(game.url + query, options),
    openBaseline: () => open(baseline.url),
    async close() {
      await browser.close();
      game.close();
      baseline.close();
      release?.close();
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
