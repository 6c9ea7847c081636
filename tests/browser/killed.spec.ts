import { chromium } from "@playwright/test";
import { once } from "node:events";
import { chromiumOptions } from "../support/programs.js";
import { expect, Game, SOLUTION, test } from "./fixtures";

/** The promise is that no more than the last second is lost. */
const SECOND_MS = 1000;

test("a browser that is killed keeps its game, its runs and its program, and what was deleted stays so", async ({
  game: { url },
}, { outputDir }) => {
  async function visit(query, act) {
    const context = await chromium.launchPersistentContext(outputDir, {
      ...chromiumOptions(),
      locale: "en-US",
      serviceWorkers: "block",
    });
    const game = await new Game(context.pages()[0], url).open(query);
    const { processInfo } = await (
      await context.browser().newBrowserCDPSession()
    ).send("SystemInfo.getProcessInfo");
    async function kill() {
      await game.page.waitForTimeout(SECOND_MS);
      const closed = once(context, "close");
      process.kill(processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
      await closed;
    }
    await act(game, kill);
    await context.close();
  }

  await visit("", (game) => game.keys(SOLUTION));
  await visit("", async (game, kill) => {
    await game.fromMenu("Records");
    await game.press("Clear records");
    await game.press("Delete them");
    await game.press("Close");
    await game.enter("Disks", "1");
    await game.keys("13");
    await game.tab("Code");
    await game.page.getByRole("textbox", { name: "Program" }).press("Control+a");
    await game.page.keyboard.type("x = 1");
    await game.tab("Code");
    await game.enter("Disks", "6");
    await game.keys(`${"12 21".repeat(20)} 13`);
    await kill();
  });
  await visit("", async (game) => {
    await game.shows("CAAAAA", 41);
    await game.fromMenu("Records");
    expect(JSON.parse(await game.download("Save a backup"))).toMatchObject({
      program: "x = 1",
      runs: [{ moves: "1" }],
      done: [],
    });
  });
});
