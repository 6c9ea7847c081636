import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { solverFor } from "../../src/engine/solverFor";
import { parseLink } from "../../src/formats/link";
import { gripPoint, shownPosition } from "../support/page.js";
import { serveSite } from "../support/site.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 512 }, hasTouch: true, isMobile: true };
export const SHOW = "Show (counts as help)";
/** The textbook solution for three disks, as keys. */
export const SOLUTION = "13 12 32 13 21 23 13";

/** Four disks in 17 moves, of which the sixth is wasted. */
export const SEVENTEEN = "12 13 23 12 31 12 21 32 12 13 23 21 31 23 12 13 23";

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The game in one tab, driven as a player would drive it. */
export class Game {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.moves = page.getByTestId("moves");
    this.optimum = page.getByTestId("optimum");
    this.message = page.getByTestId("message");
    this.spoken = page.locator("[data-spoken]");
    this.held = page.locator('[data-state="chosen"], [data-state="dragged"]');
    this.clear = page.getByTestId("clear");
    this.plan = page.getByTestId("plan");
    this.panel = page.getByRole("tabpanel");
    this.dialog = page.getByRole("dialog");
  }

  async open(query = "") {
    await this.page.goto(this.url + query);
    await this.page.getByRole("spinbutton").waitFor();
    return this;
  }

  async reload() {
    await this.page.reload();
    await this.page.getByRole("spinbutton").waitFor();
  }

  otherTab = async (query) => new Game(await this.page.context().newPage(), this.url).open(query);
  peg = (letter) => this.page.locator(`[data-peg="${letter}"]`);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  press = (name) => this.button(name).click();
  tab = (name) => this.page.getByRole("tab", { name }).click();
  keys = (keys) => this.page.keyboard.type(keys.replaceAll(" ", ""));
  grip = (letter) => this.page.evaluate(gripPoint, letter);
  stored = () => this.page.evaluate(() => ({ ...localStorage }));
  storedRuns = async () => Object.keys(await this.stored()).filter((key) => key.startsWith("hanoi:run:"));
  position = () => this.page.evaluate(shownPosition);

  async shows(position, moves) {
    await expect.poll(this.position).toBe(position);
    if (moves !== undefined) await expect(this.moves).toHaveText(moves.toLocaleString("en"));
  }

  /** Plays a shortest way from the start, with no help from the page. */
  async clearByHand() {
    const { puzzle } = parseLink(new URL(this.page.url()).search, "").subject;
    const path = solverFor(puzzle).pathFrom(puzzle.start);
    const moves = Array.from({ length: Number(path.length) }, (_, index) => path.moveAt(BigInt(index + 1)));
    await this.keys(moves.map(({ from, to }) => `${from + 1}${to + 1}`).join(""));
    await expect(this.clear).toBeVisible();
  }

  /** The timeline is there with any panel. */
  async setSpeed(key) {
    await this.tab("Moves");
    await this.page.getByRole("slider", { name: "Speed" }).press(key);
    await this.tab("Moves");
  }

  async fromMenu(name) {
    await this.press("Menu");
    await this.dialog.getByRole("button", { name }).click();
  }

  async fromPuzzles(name) {
    await this.page.getByRole("button", { name: /^Puzzles/ }).click();
    await this.dialog.getByRole("button", { name }).click();
  }

  async enter(label, text) {
    const field = this.page.getByLabel(label, { exact: true });
    await field.fill(text);
    await field.press("Enter");
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.press(button)]);
    return readFileSync(await file.path(), "utf8");
  }

  /** Presses a top disk and carries it to a peg or a point, without letting go. */
  async carry(from, to, steps = 3) {
    const start = await this.grip(from);
    const end = typeof to === "string" ? await this.grip(to) : to;
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps });
  }

  async drag(from, to, steps) {
    await this.carry(from, to, steps);
    await this.page.mouse.up();
  }

  async devTools(method, parameters) {
    this.session ??= await this.page.context().newCDPSession(this.page);
    return this.session.send(method, parameters);
  }

  touch = (type, ...touchPoints) => this.devTools("Input.dispatchTouchEvent", { type, touchPoints });

  /** Two taps in one place, 150 ms apart by their own timestamps, however slow the machine is. */
  async doubleTap(point) {
    const start = Date.now() / 1000;
    for (const [index, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
      const touchPoints = type === "touchStart" ? [point] : [];
      await this.devTools("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + index * 0.075,
      });
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async touchDrag(from, to) {
    const [start, end] = [await this.grip(from), await this.grip(to)];
    await this.touch("touchStart", start);
    await this.touch("touchMove", { x: (start.x + end.x) / 2, y: start.y - 30 });
    await this.touch("touchMove", end);
    await this.touch("touchEnd");
  }
}

export const test = base.extend({
  /** Errors that a test provokes on purpose. Any other fails it. */
  allowedErrors: [undefined, { option: true }],
  game: async ({ page, context, allowedErrors }, use) => {
    const site = await serveSite();
    const errors = [];
    context.on("weberror", (error) => errors.push(String(error.error())));
    context.on("console", (entry) => /error|warning/.test(entry.type()) && errors.push(entry.text()));
    context.on(
      "request",
      (request) =>
        /^http:\/\/127\.0\.0\.1|^(blob|data|file):/.test(request.url()) || errors.push(request.url()),
    );
    await use(new Game(page, site.url));
    site.close();
    expect(
      errors.filter((error) => !/blocked by Playwright/.test(error) && !allowedErrors?.test(error)),
    ).toEqual([]);
  },
});
