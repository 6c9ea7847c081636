import { expect, SOLUTION, test } from "./fixtures";

/** Notes the pitch of each note. While `locked`, the speaker is as on an iPhone: only a tap wakes it. */
function listen() {
  window.pitches = [];
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (when) {
    window.pitches.push(this.playbackRate.value);
    start.call(this, when);
  };
  const waiting = [];
  window.AudioContext = class extends AudioContext {
    get state() {
      return window.locked ? "interrupted" : "running";
    }
    resume() {
      const woken = new Promise((wake) => waiting.push(wake));
      if (window.event?.type !== "pointerup" || window.dragging) return woken;
      window.locked = false;
      for (const wake of waiting) wake();
      return woken;
    }
  };
}

async function pitchesOf(page, action) {
  await action();
  return page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => done(window.pitches.splice(0)))),
  );
}

test.beforeEach(({ page }) => page.addInitScript(listen));

test("sound follows a move, but not scrubbing, and its button is remembered", async ({ game, page }) => {
  await game.open("?panel=moves");
  await game.peg("A").focus();
  const [, small] = await pitchesOf(page, () => game.keys("13"));
  const [, large] = await pitchesOf(page, () => game.keys("12"));
  expect(large).toBeLessThan(small);
  expect(await pitchesOf(page, () => page.getByRole("slider", { name: "Timeline" }).press("Home"))).toEqual(
    [],
  );
  await game.press("Sound");
  await game.reload();
  await expect(game.button("Sound")).toHaveAttribute("aria-pressed", "false");
  expect(await pitchesOf(page, () => game.keys(SOLUTION))).toEqual([]);
});

test("a locked speaker sounds at the first tap, and the notes before it are dropped", async ({
  game,
  page,
}) => {
  await game.open();
  await page.evaluate(() => {
    let now = 0;
    performance.now = () => now;
    Object.assign(window, { locked: true, dragging: true, pass: (ms) => (now += ms) });
  });
  expect(await pitchesOf(page, () => game.drag("A", "C"))).toEqual([]);
  await page.evaluate(() => (window.pass(1000), (window.dragging = false)));
  expect(await pitchesOf(page, () => game.peg("A").click())).toHaveLength(1);
});
