import { test } from "node:test";
import { serveSite } from "../support/site.js";
import { playThrough } from "./scenario.js";
import { startWebKit } from "./webkit.js";

test("the game plays in WebKit", async (context) => {
  const site = await serveSite();
  context.after(site.close);
  await playThrough(await startWebKit((stop) => context.after(stop)), site.url);
});
