import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { findOnPath } from "../support/programs.js";
import { serveSite } from "../support/site.js";
import { containProgram, playThrough } from "./scenario.js";

const NO_BACKGROUND_NETWORKING = {
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.trr.mode": 5,
  "dom.push.connection.enabled": false,
  "browser.region.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "extensions.systemAddon.update.enabled": false,
};

test("the game plays in Firefox", async (context) => {
  const executablePath = findOnPath("firefox-esr", "firefox");
  assert.ok(executablePath, "Install Firefox (Debian: firefox-esr).");
  const site = await serveSite();
  context.after(site.close);
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    extraPrefsFirefox: NO_BACKGROUND_NETWORKING,
    defaultViewport: { width: 1280, height: 800 },
    timeout: 90_000,
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));

  const driver = {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (...call) => page.evaluate(...call),
    type: (text) => page.keyboard.type(text),
    async stroke([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
  };
  await playThrough(driver, site.url);
  assert.deepEqual(errors, []);
  // From here on, each refusal is an error in the console.
  await containProgram(driver);
});
