import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { findOnPath } from "../support/programs.js";

const ENTER = "\uE007";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** WebKitGTK on a virtual screen, spoken to in plain WebDriver. `onEnd` is given what stops it. */
export async function startWebKit(onEnd) {
  assert.ok(
    findOnPath("WebKitWebDriver") && findOnPath("xvfb-run"),
    "Install webkit2gtk-driver, xvfb and xauth (Debian).",
  );
  const port = await freePort();
  const command = ["-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`];
  // Its own process group, so that the screen and the browser end with it.
  const server = spawn("xvfb-run", command, { detached: true, stdio: "ignore" });
  onEnd(() => process.kill(-server.pid));

  let address = `http://127.0.0.1:${port}`;
  async function send(path, body = {}) {
    const response = await fetch(address + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  }
  const isUp = () => fetch(`${address}/status`).then(Boolean, () => false);
  for (let tries = 0; tries < 300 && !(await isUp()); tries++) await sleep(100);
  address += `/session/${(await send("/session", { capabilities: {} })).sessionId}`;
  await send("/window/rect", { width: 1280, height: 860 });

  const perform = (type, actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  const moveTo = (point) => ({ type: "pointerMove", ...point });
  return {
    send,
    open: (url) => send("/url", { url }),
    reload: () => send("/refresh"),
    run: (read, ...args) => send("/execute/sync", { script: `return (${read})(...arguments)`, args }),
    type: (text) =>
      perform(
        "key",
        [...text.replaceAll("\n", ENTER)].flatMap((value) =>
          ["keyDown", "keyUp"].map((type) => ({ type, value })),
        ),
      ),
    stroke: ([first, ...rest]) =>
      perform("pointer", [
        moveTo(first),
        { type: "pointerDown", button: 0 },
        ...rest.map(moveTo),
        { type: "pointerUp", button: 0 },
      ]),
  };
}
