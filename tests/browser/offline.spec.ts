import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { ONE_FILE, serveSite, WEB } from "../support/site.js";
import { expect, Game, SHOW, test } from "./fixtures";

async function useEveryPart(game) {
  await game.keys("14");
  await expect(game.optimum).toHaveText("5");
  await game.tab("Map");
  await expect(game.panel).toContainText("for three pegs");
  await game.tab("Moves");
  await expect(game.button(SHOW)).toBeVisible();
  await game.tab("Check");
  await game.press("Correct");
  await expect(game.panel).toContainText("Optimal");
  await game.fromMenu("Settings");
  await expect(game.dialog).toContainText("Theme");
}

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

/** As a new build would, it gives every script another name, and the old files are gone. */
function publishNextVersion(folder) {
  const scripts = readdirSync(`${folder}/assets`).filter((name) => name.endsWith(".js"));
  const renamed = (text) => scripts.reduce((all, name) => all.replaceAll(name, `next-${name}`), text);
  function rewrite(path, change = (text) => text) {
    const text = readFileSync(`${folder}/${path}`, "utf8");
    rmSync(`${folder}/${path}`);
    writeFileSync(`${folder}/${renamed(path)}`, change(renamed(text)));
  }
  for (const name of scripts) rewrite(`assets/${name}`);
  rewrite("index.html", (text) => text.replace("<body>", "<body data-next-version>"));
  rewrite("offline.js", (text) => text.replace(/(?<="index.html",revision:")/, "next"));
}

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("one visit downloads every part, in every language", async ({ page }) => {
    const site = await serveSite();
    const game = await new Game(page, site.url).open();
    await controlled(page);
    expect(
      (await game.devTools("Page.getInstallabilityErrors")).installabilityErrors.map(
        ({ errorId }) => errorId,
      ),
    ).toEqual(["in-incognito"]);
    site.close();
    await useEveryPart(await game.open("?pegs=4"));
    expect(await page.evaluate(async () => (await fetch(document.querySelector("[rel=icon]").href)).ok)).toBe(
      true,
    );
    await game.open("?lang=ja");
    await game.tab("マップ");
    await expect(game.panel).toContainText("柱が3本");
  });

  test("a new version waits for the player, and the running page keeps its files", async ({ page }, {
    outputDir,
  }) => {
    cpSync(WEB, outputDir, { recursive: true });
    const site = await serveSite(outputDir);
    const game = await new Game(page, site.url).open();
    await controlled(page);
    await game.keys("13");
    publishNextVersion(outputDir);
    await page.evaluate(async () => void (await navigator.serviceWorker.ready).update());
    await game.press("Later");
    await game.tab("Map");
    await expect(page.getByRole("img", { name: "Map of every position" })).toBeVisible();

    await game.reload();
    await game.keys("12");
    await expect(page.locator("[data-next-version]")).toHaveCount(0);
    site.close();
    await game.press("Update");
    await expect(page.locator("[data-next-version]")).toHaveCount(1);
    await expect(page.getByRole("img", { name: "Map of every position" })).toBeVisible();
    await game.shows("CBA", 2);
  });
});

test("the one file works from disk", async ({ game, page }) => {
  game.url = ONE_FILE;
  await useEveryPart(await game.open("?pegs=4"));
  await page.getByRole("radio", { name: "日本語" }).check();
  await expect(game.dialog).toHaveAccessibleName("設定");
  await game.reload();
  await game.shows("DAA", 1);
  await game.open("?panel=code&lang=en");
  await expect(game.message).toContainText("Code needs Python");
});

test.describe(() => {
  test.use({ allowedErrors: /ERR_FAILED|MapPanel|Content Security Policy/ });

  for (const files of ["MapPanel-*.js", "MapPanel-*.css"]) {
    test(`after ${files} fails to load, a reload brings the part and the game`, async ({ game, page }) => {
      await game.open();
      await game.keys("13");
      await page.route(`**/${files}`, (route) => route.abort());
      await game.tab("Map");
      await expect(game.panel).toContainText("may have been updated");
      await page.unrouteAll();
      await Promise.all([page.waitForEvent("load"), game.press("Reload")]);
      await expect(page.getByRole("img", { name: "Map of every position" })).toHaveCSS("fill", "none");
      await game.shows("CAA", 1);
    });
  }

  test("the language that was chosen last wins, and one that fails says so", async ({ game, page }) => {
    await game.open();
    const late = page.waitForRequest("**/ja-*.js");
    const held = [];
    await page.route("**/ja-*.js", (route) => held.push(route));
    await game.fromMenu("Settings");
    await page.getByRole("radio", { name: "日本語" }).check();
    await page.getByRole("radio", { name: "简体中文" }).check();
    await expect(game.dialog).toHaveAccessibleName("设置");
    await held[0].continue();
    await page.evaluate((url) => import(url), (await late).url());
    await expect(game.dialog).toHaveAccessibleName("设置");

    await page.route("**/ja-*.js", (route) => route.abort());
    await game.open("?lang=ja");
    await expect(game.message).toContainText("That language could not be loaded");
    await game.fromMenu("Settings");
    await expect(game.dialog).toContainText("Theme");
  });

  test("the policy stops a script that is not the page's own", async ({ game, page }) => {
    for (game.url of [game.url, ONE_FILE]) {
      await game.open();
      await page.evaluate(() =>
        document.head.append(Object.assign(document.createElement("script"), { text: "ran = true" })),
      );
      expect(await page.evaluate(() => "ran" in window)).toBe(false);
    }
  });
});

test("a browser that is too old is told what the game needs", async ({ game, page }) => {
  await game.open();
  await expect(page.getByText("Safari 16.4")).toHaveCount(0);
  await page.addInitScript(() => delete Navigator.prototype.userActivation);
  await page.reload();
  await expect(page.getByText("Safari 16.4")).toBeVisible();
});

test("the site and the one file carry the notices of their libraries, a worker's and the typeface's too", () => {
  for (const file of [`${WEB}/licenses.txt`, new URL(ONE_FILE)]) {
    const text = readFileSync(file, "utf8");
    for (const name of ["react-dom", "@dnd-kit/core", "entities", "@fontsource-variable/figtree"])
      expect(text).toMatch(new RegExp(`^${name} [\\d.]+ \\(.+\\).*\\n\\n.*(Copyright|License)`, "m"));
  }
});
