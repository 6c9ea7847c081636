import { test } from "node:test";
import { serveSite } from "../support/site.js";
import { containProgram, playThrough } from "./scenario.js";
import { startWebKit } from "./webkit.js";

test("the game plays in WebKit", async (context) => {
  const site = await serveSite();
  context.after(site.close);
  const driver = await startWebKit((stop) => context.after(stop));
  await playThrough(driver, site.url);
  await containProgram(driver);
});
