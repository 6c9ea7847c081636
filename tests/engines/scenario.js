import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { curiousProgram, startListener, waysOutOfSandbox } from "../support/containment.js";
import { SLIPPED } from "../support/homework.js";
import { dropFiles, gripPoint, shownPosition } from "../support/page.js";
import { ONE_FILE } from "../support/site.js";

/** On a busy machine, WebKit has taken nearly a minute to start Python. */
const PATIENCE_MS = 180_000;

function centreOf(selector, text = "") {
  const element = [...document.querySelectorAll(selector)].find((candidate) =>
    candidate.textContent.includes(text),
  );
  const box = element?.getBoundingClientRect();
  return box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) } : null;
}

function endOfProgram() {
  const editor = [...document.querySelectorAll("aside div")].find((element) => element.shadowRoot);
  const box = editor?.shadowRoot.querySelector(".cm-line:last-child")?.getBoundingClientRect();
  return box ? { x: Math.round(box.right - 30), y: Math.round(box.y + box.height / 2) } : null;
}

function waitsOf(driver) {
  async function until(isDone, read, ...args) {
    let value;
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(50)) {
      value = await driver.run(read, ...args);
      if (isDone(value)) return value;
    }
    assert.fail(`Waited for ${isDone}, and last saw ${JSON.stringify(value)}`);
  }
  const shows = (position) => until((shown) => shown === position, shownPosition);
  const reads = (selector, pattern) =>
    until(
      (text) => pattern.test(text),
      (wanted) => document.querySelector(wanted)?.textContent ?? "",
      selector,
    );
  const click = async (...target) => driver.stroke([await until(Boolean, centreOf, ...target)]);
  return { until, shows, reads, click };
}

/**
 * One short game through every part that differs between engines. A driver has `open(url)`,
 * `reload()`, `run(function, ...arguments)`, `type(text)` and `stroke(points)`, which presses the
 * mouse at the first point and releases it at the last.
 */
export async function playThrough(driver, url) {
  const { until, shows, reads, click } = waitsOf(driver);
  const drag = async (from, to) =>
    driver.stroke([await driver.run(gripPoint, from), { x: 500, y: 400 }, await driver.run(gripPoint, to)]);
  await driver.open(`${url}?disks=3&lang=en`);
  await shows("AAA");
  await drag("A", "C");
  await shows("CAA");
  await click('[data-peg="A"]');
  await click('[data-peg="B"]');
  await shows("CBA");
  await driver.type("32");
  await shows("BBA");
  await driver.reload();
  await shows("BBA");
  await drag("A", "C");
  await click('[data-peg="B"]');
  await click('[data-peg="A"]');
  await driver.type("2313");
  await shows("CCC");
  await reads('[data-testid="clear"]', /^CLEAR!!7 moves/);
  await click("button", "Play again");
  await click("button", "Solve");
  await shows("CCC");

  await driver.open(`${ONE_FILE}?disks=4&lang=en`);
  await shows("AAAA");
  await driver.type("1213");
  await driver.reload();
  await shows("BCAA");

  await driver.open(`${url}?disks=4&pegs=4&rules=adjacent&lang=en`);
  await reads('[data-testid="optimum"]', /^34$/);
  await click('[role="tab"]', "Check");
  await click("textarea");
  await driver.type("A -> B, A -> C, A -> C");
  await reads('[role="tabpanel"]', /Move 3 is illegal/);
  await shows("BC");

  await driver.open(`${url}?disks=3&panel=code&lang=en`);
  await driver.stroke([await until(Boolean, endOfProgram)]);
  await driver.type("def f(n): print('A -> C\\n' * 999)\nwhile True: f(1)");
  await click("button", "Run");
  await reads("[data-verdict]", /100,000 lines.*Move 2 is illegal/);
  await reads('[data-testid="calls"]', /^f\(1\) line 10$/);
  await shows("CAA");
}

/** Marks a program that tries to get out, in the Code tab that `playThrough` has left open. */
export async function containProgram(driver) {
  const { reads } = waitsOf(driver);
  const listener = await startListener();
  try {
    const files = { "a.py": curiousProgram(listener.port), "b.py": SLIPPED };
    await driver.run(dropFiles, ["[data-verdict]", files]);
    await reads('[role="tabpanel"]', /2 of 2 marked/);
    const rows = await driver.run(() =>
      [...document.querySelectorAll("tbody tr")].map(({ cells }) => cells[3].textContent),
    );
    assert.deepEqual(rows, ["Right", "Second call's pegs"]);
    assert.deepEqual(await driver.run(waysOutOfSandbox, listener.port), []);
    assert.equal(listener.connections, 0);
  } finally {
    listener.close();
  }
}
