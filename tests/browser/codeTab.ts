import axe from "axe-core";
import { writeProgram } from "../support/editor.js";
import { expect } from "./fixtures";

/** Python takes seconds to start, so each test runs several programs. */
export const PYTHON_WORKS = { timeout: 120_000 };

export function codeTab(game) {
  const { page } = game;
  const verdict = page.locator("[data-verdict]");
  const finish = () => game.button("Run").waitFor(PYTHON_WORKS);
  return {
    verdict,
    editor: page.getByRole("textbox", { name: "Program" }),
    open: page.getByLabel("Open", { exact: true }),
    calls: page.getByTestId("calls").getByRole("listitem"),
    callingLine: page.locator(".cm-line.calling"),
    haltedLine: page.locator(".cm-line.halted"),
    outputLine: page.getByRole("list", { name: "Output" }).locator("[aria-current]"),
    source: async () => (await page.locator(".cm-line").allTextContents()).join("\n"),
    /** Waits for the board's verdict only. The other sizes go on until the next program takes over. */
    async run(source, expected) {
      await writeProgram(page, source);
      await page.keyboard.press("Control+Enter");
      await expect(verdict).not.toHaveAttribute("data-tone", "stale", PYTHON_WORKS);
      await expect(verdict).toHaveAttribute("data-verdict", expected);
    },
    async ticks() {
      await finish();
      const signs = (sizes) =>
        sizes.map(({ dataset }) => dataset.size + (dataset.passed === "true" ? "✓" : "✗"));
      return (await page.locator("[data-size]").evaluateAll(signs)).join(" ");
    },
    async expectAccessible() {
      await page.evaluate(axe.source);
      expect(await page.evaluate(async () => (await window.axe.run("aside")).violations)).toEqual([]);
    },
  };
}
