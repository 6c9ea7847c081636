import axe from "axe-core";
import { expect, PHONE, test } from "./fixtures";

async function violations(page) {
  await page.evaluate(axe.source);
  await page.evaluate(() => {
    for (const animation of document.getAnimations())
      if (animation.effect.getTiming().iterations < Infinity) animation.finish();
  });
  const result = await page.evaluate(() => window.axe.run());
  return result.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

function smallTargets() {
  return [...document.querySelectorAll("button, input, select, summary, [role=option]")]
    .filter((control) => control.checkVisibility())
    .filter((control) => {
      const { width, height } = (
        /checkbox|file/.test(control.type) || control.role === "spinbutton" ? control.parentElement : control
      ).getBoundingClientRect();
      return Math.min(width, height) < 43.5;
    })
    .map((control) => control.outerHTML);
}

for (const [name, options] of Object.entries({
  "light, on a desktop": {},
  "dark, on a phone": { ...PHONE, colorScheme: "dark" },
})) {
  test.describe(name, () => {
    test.use(options);

    test("axe finds nothing in any panel or dialog, and a finger finds every control", async ({
      game,
      page,
    }) => {
      async function inspect(ready) {
        await expect(ready).toBeVisible();
        expect(await violations(page)).toEqual([]);
        if (options.hasTouch) expect(await page.evaluate(smallTargets)).toEqual([]);
      }
      await game.open("?disks=2");
      await inspect(game.moves);
      await game.keys("13 32 13 23");
      await inspect(game.button("Learn the trick"));
      await game.press("Review moves");
      await inspect(game.button("Try that move again"));
      await game.press("Undo");
      await game.tab("Recursion");
      await inspect(game.button("Step over"));
      await game.tab("Map");
      await inspect(game.button("Disk 1: A → C"));
      await game.tab("Code");
      await inspect(game.button("Run"));
      await game.tab("Check");
      await game.press("With a bug");
      await page.getByText("Correct the reading").click();
      await inspect(game.button("Back to my game"));
      await game.fromPuzzles("Make your own");
      await inspect(game.button("Play"));
      await game.press("Play");
      await game.keys("13");
      await game.fromPuzzles("Puzzle of the day");
      await game.press("Hint");
      await inspect(game.plan);
      await page.getByRole("button", { name: /^Puzzles/ }).click();
      await inspect(game.dialog.getByRole("region", { name: "Unfinished games" }));
      await game.press("Close");
      for (const dialog of ["Records", "Settings", "Keys"]) {
        await game.fromMenu(dialog);
        await expect(game.dialog).not.toContainText("Loading");
        await inspect(game.dialog);
        await game.press("Close");
      }
    });
  });
}

function misfits() {
  const disks = [...document.querySelectorAll("[data-disk]")].sort((a, b) => a.dataset.disk - b.dataset.disk);
  const widths = disks.map((disk) => disk.getBoundingClientRect().width);
  const outside = [
    ...disks,
    ...document.querySelectorAll("button, input, [data-testid]:not([data-testid=demo])"),
  ].filter((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
  });
  const counters = document.querySelector("[data-testid=meter]").getBoundingClientRect();
  return {
    outside: outside.map((element) => element.outerHTML),
    widthsIncrease: widths.every((width, index) => index === 0 || width > widths[index - 1]),
    belowCounters: disks[0].getBoundingClientRect().top > counters.bottom,
  };
}

const WINDOWS = [
  [320, 568],
  [360, 512],
  [512, 360],
  [640, 300],
  [640, 400],
  [768, 1024],
  [1024, 768],
  [2560, 1440],
];

test("everything fits windows of any size", async ({ game, page }) => {
  for (const query of [
    "1",
    "3&daily=2027-01-03&lang=ja",
    "13&lang=zh",
    "64&show=coach",
    "64&rules=adjacent",
    "9&pegs=3&rules=adjacent&lang=ja",
    "6&pegs=6&rules=cyclic&to=ABCDEF",
  ]) {
    await game.open(`?disks=${query}`);
    // On more pegs the meter comes with the optimum, which a worker finds.
    await expect(page.getByTestId("meter")).toBeVisible();
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(() => page.evaluate(misfits), `${query} at ${width}×${height}`)
        .toEqual({ outside: [], widthsIncrease: true, belowCounters: true });
    }
  }
});

test("a phone's toolbar shows the whole date of a daily from another year", async ({ game, page }) => {
  await page.setViewportSize(PHONE.viewport);
  for (const [language, date] of Object.entries({ en: "29 Dec", ja: "12月29日", zh: "12月29日" })) {
    await game.open(`?daily=2025-12-29&lang=${language}`);
    const label = page.getByRole("banner").getByText(date, { exact: true });
    expect(await label.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
  }
});

const boxesOf = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

test("the clear's title and numbers fit the window, and never cover each other", async ({ game, page }) => {
  for (const disks of [4, 10, 15, 64]) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await game.open(`?disks=${disks}`);
    await game.press("Solve");
    await page.getByRole("slider", { name: "Timeline" }).press("End");
    await game.reload();
    const parts = game.clear.locator(
      'header, p:has([data-testid="moves"], [data-testid="optimum"]), [role="timer"]',
    );
    for (const [width, height] of [
      [360, 512],
      [512, 360],
    ]) {
      await page.setViewportSize({ width, height });
      for (const sheet of ["open", "closed"]) {
        await game.press("Explore");
        await expect(game.button("Explore")).toHaveAttribute("aria-expanded", String(sheet === "open"));
        const clashes = () =>
          parts.evaluateAll((all) => {
            const shown = all.filter((part) => part.checkVisibility({ opacityProperty: true }));
            const boxes = shown.map((part) => {
              const words = new Range();
              words.selectNodeContents(part);
              return words.getBoundingClientRect();
            });
            const overlap = (a, b) =>
              Math.min(a.right, b.right) - Math.max(a.left, b.left) > 4 &&
              Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 6;
            const clashing = (box) =>
              box.right > innerWidth || boxes.some((other) => other !== box && overlap(box, other));
            return shown.filter((_, index) => clashing(boxes[index])).map((part) => part.textContent);
          });
        await expect(parts).toHaveCount(4);
        await expect.poll(clashes, { message: `${disks} disks, ${width} wide, sheet ${sheet}` }).toEqual([]);
      }
    }
  }
});

test("the clear covers no disk, and neither it nor the timeline moves the board", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const board = page.getByRole("group", { name: "Board" });
  await game.open();
  await game.setSpeed("End");
  for (const query of ["?disks=5", "?daily=2027-01-03", "?disks=9&pegs=6", "?disks=6&panel=map"]) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await game.open(query);
    const before = await board.boundingBox();
    await game.press("Solve");
    await expect(game.clear).toBeVisible();
    expect(await board.boundingBox()).toEqual(before);
    for (const [width, height] of WINDOWS) {
      await page.setViewportSize({ width, height });
      const gap = async () => {
        const [[clear], disks] = [await boxesOf(game.clear), await boxesOf(page.locator("[data-disk]"))];
        return Math.min(...disks.map(({ top }) => top)) - clear.bottom;
      };
      await expect.poll(gap, `${query} at ${width}×${height}`).toBeGreaterThanOrEqual(0);
      for (const part of [game.moves, game.optimum, page.getByText("CLEAR!!")])
        await expect(part, `${query} at ${width}×${height}`).toBeInViewport();
    }
  }
});

test("in a small window, six disks are at least 12 pixels thick, beside a panel too", async ({
  game,
  page,
}) => {
  for (const query of [
    "?daily=2027-01-03",
    "?level=12&panel=moves",
    "?disks=6&panel=check",
    "?disks=6&pegs=4&panel=map",
  ]) {
    await game.open(query);
    for (const [width, height] of [
      [512, 360],
      [360, 512],
      [700, 500],
    ]) {
      await page.setViewportSize({ width, height });
      // From one disk to the next, which leaves out the top face.
      const thickness = () =>
        page
          .locator('[data-disk="1"]')
          .evaluate((disk) => parseFloat(getComputedStyle(disk).getPropertyValue("--thickness")));
      await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
      expect(await thickness(), `${query} at ${width}×${height}`).toBeGreaterThanOrEqual(12);
    }
  }
});

test("the first screen has no timeline and no digits, in the bundled typeface", async ({ game, page }) => {
  await game.open();
  await expect(page.getByRole("slider")).toHaveCount(0);
  await expect(page.locator("kbd").first()).toBeHidden();
  await game.keys("13");
  await expect(page.locator("kbd").first()).toBeVisible();
  await expect(page.getByRole("slider")).toHaveCount(0);
  expect(await page.evaluate(async () => (await document.fonts.load("1em Figtree")).length)).toBe(1);
});

test("no two levels have the same picture", async ({ game, page }) => {
  await game.open();
  await page.getByRole("button", { name: /^Puzzles/ }).click();
  const pictures = game.dialog.getByRole("button", { name: /^Level/ }).locator("> svg:first-child");
  await expect(pictures).toHaveCount(18);
  expect(new Set(await pictures.evaluateAll((all) => all.map((each) => each.innerHTML))).size).toBe(18);
});

test("disks travel, unless the player prefers less motion", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.flights = 0;
    Element.prototype.animate = function (...args) {
      window.flights++;
      return animate.apply(this, args);
    };
  });
  await game.open();
  await game.keys("13");
  const flights = await page.evaluate(() => window.flights);
  expect(flights).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce", forcedColors: "active" });
  await game.keys("12");
  await game.shows("CBA", 2);
  expect(await page.evaluate(() => window.flights)).toBe(flights);
  await expect(page.locator('[data-disk="1"]')).toHaveCSS("background-color", "rgb(242, 153, 75)");
});
