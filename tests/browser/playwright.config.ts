import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../support/programs.js";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "dot",
  use: {
    viewport: { width: 1280, height: 800 },
    locale: "en-US",
    serviceWorkers: "block",
    actionTimeout: 10_000,
    launchOptions: chromiumOptions(),
  },
});
