import { chromium } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";

/** Chromium heeds only the last such list, so this one repeats what matters of Playwright's. */
const UNWANTED_FEATURES = [
  // Each new window would otherwise load two pages for its address bar.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "AimEnabled",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "Translate",
];

export const CHROMIUM_FLAGS = [
  `--disable-features=${UNWANTED_FEATURES.join()}`,
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];
const CHROME_INSTALLS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function findOnPath(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function findChromium() {
  return findOnPath(...CHROMIUM_NAMES) ?? [...CHROME_INSTALLS, chromium.executablePath()].find(existsSync);
}

function installChromium() {
  const run = (command, ...args) => spawnSync(command, args, { stdio: "inherit" }).status === 0;
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    if (run("apt-get", "update") && run("apt-get", "install", "-y", "chromium") && findChromium()) return;
  }
  run(
    process.execPath,
    createRequire(import.meta.url).resolve("@playwright/test/cli"),
    "install",
    "chromium",
  );
}

/** Playwright's options for the Chromium or Chrome of this machine, which is installed if there is none. */
export function chromiumOptions() {
  if (!process.env.CHROME_PATH && !findChromium()) installChromium();
  const executablePath = process.env.CHROME_PATH || findChromium();
  if (!executablePath || !existsSync(executablePath)) {
    throw new Error("No browser was found. Install Chromium or Google Chrome, or set CHROME_PATH to one.");
  }
  return { executablePath, args: CHROMIUM_FLAGS };
}
