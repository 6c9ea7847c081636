import { writeProgram } from "../support/editor.js";
import { RIGHT } from "../support/homework.js";
import { median } from "./process.js";

const ROUNDS = 7;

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
export async function benchCode(stage) {
  const page = await stage.openGame("?disks=12&panel=code", { slowdown: 1 });
  await writeProgram(page, RIGHT);
  const times = [];
  for (let round = 0; round <= ROUNDS; round++)
    times.push(await page.getByRole("button", { name: "Run", exact: true }).evaluate(timeRun));
  await page.close();
  return [
    {
      name: "A program of 12 disks, from Run to verdict",
      value: median(times.slice(1)),
      unit: "ms",
      limit: 2000,
    },
  ];
}
