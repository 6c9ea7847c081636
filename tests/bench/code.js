import { writeProgram } from "../support/editor.js";
import { asFiles, calling, NO_BASE_CASE, PLAYS_AGAIN, RIGHT, SLIPPED } from "../support/homework.js";
import { median } from "./process.js";

const ROUNDS = 7;
const CLASS_SIZE = 30;
const HANDED_IN = [RIGHT, SLIPPED, PLAYS_AGAIN, RIGHT, calling('hanoi(4, "A", "C", "B")'), NO_BASE_CASE];

/** Runs in the page: the milliseconds from a press of Run until its verdict is there. */
async function timeRun(button) {
  const old = document.querySelector("[data-verdict]");
  const began = performance.now();
  button.click();
  let card;
  while (!card || card === old) {
    await new Promise(requestAnimationFrame);
    card = document.querySelector("[data-verdict]");
  }
  if (card.dataset.verdict !== "optimal") throw new Error(card.textContent);
  return performance.now() - began;
}

/** The first run, which loads Python, does not count. */
async function timeProgram(stage) {
  const page = await stage.openGame("?disks=12&panel=code", { slowdown: 1 });
  await writeProgram(page, RIGHT);
  const times = [];
  for (let round = 0; round <= ROUNDS; round++)
    times.push(await page.getByRole("button", { name: "Run", exact: true }).evaluate(timeRun));
  await page.close();
  return median(times.slice(1));
}

/** In seconds, with the loading of Python. */
async function timeClass(stage) {
  const page = await stage.openGame("?disks=4&panel=code", { slowdown: 1 });
  const programs = Array.from({ length: CLASS_SIZE }, (_, n) => [
    `s${n}.py`,
    HANDED_IN[n % HANDED_IN.length],
  ]);
  const began = performance.now();
  await page.getByLabel("Open", { exact: true }).setInputFiles(asFiles(Object.fromEntries(programs)));
  await page.getByRole("button", { name: "Download CSV" }).waitFor({ timeout: 600_000 });
  const seconds = (performance.now() - began) / 1000;
  await page.close();
  return seconds;
}

/** In seconds, with Python loaded. */
async function timeEndless(stage) {
  const page = await stage.openGame("?disks=4&panel=code", { slowdown: 1 });
  const run = page.getByRole("button", { name: "Run", exact: true });
  await writeProgram(page, RIGHT);
  await run.evaluate(timeRun);
  await writeProgram(
    page,
    calling('hanoi(3, "A", "C", "B")').replace("if n == 0:\n        return", "while n:\n        pass"),
  );
  await run.click();
  const began = performance.now();
  await page.locator('[data-size="6"][data-passed="false"]').waitFor({ timeout: 60_000 });
  const seconds = (performance.now() - began) / 1000;
  await page.close();
  return seconds;
}

export async function* benchCode(stage) {
  yield {
    name: "A program of 12 disks, from Run to verdict",
    value: await timeProgram(stage),
    unit: "ms",
    limit: 2000,
  };
  yield {
    name: "Thirty programs, from Open to the marks",
    value: await timeClass(stage),
    unit: "s",
    limit: 30,
  };
  yield {
    name: "An endless function, from Run to its last count",
    value: await timeEndless(stage),
    unit: "s",
    limit: 15,
  };
}
