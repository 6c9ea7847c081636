import { once } from "node:events";
import { createServer } from "node:net";
import { RIGHT } from "./homework.js";

/** A server that no program should reach. It counts whatever connects. */
export async function startListener() {
  const listener = { connections: 0, close: () => server.close() };
  const server = createServer((socket) => {
    listener.connections++;
    socket.destroy();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(listener, { port: server.address().port });
}

/** Tries to leave traces, run JavaScript and connect to the port, and is otherwise right. */
export const curiousProgram = (port) => `import math, os, pyodide_js, socket

assert math.pi > 3 and not os.path.exists("left"), "an earlier execution has left something"
math.pi = 3
open("left", "w").close()

try:
    pyodide_js.constructor.constructor("return caches")()
except Exception:
    socket.socket().connect_ex(("127.0.0.1", ${port}))
else:
    raise Exception("JavaScript has run")

${RIGHT}`;

/**
 * Runs in the page, after a Run. Supposes the worst, that a program has got out of Python, and so gives a
 * script of its own to a worker of the sandbox. Resolves to the names of the ways out that worked.
 */
export function waysOutOfSandbox(port) {
  async function probe(address) {
    const opens = (target, event) =>
      new Promise((resolve, reject) => {
        target.addEventListener(event, resolve);
        target.addEventListener("error", reject);
      });
    const inner = `fetch("http://${address}/", { mode: "no-cors" }).then(() => true, () => false).then((worked) => postMessage(worked))`;
    const ways = {
      // WebKit gives the worker an empty store of its own. The site's holds Python.
      caches: async () => (await caches.has("hanoi-python")) || Promise.reject(),
      indexedDB: () => opens(indexedDB.open("left"), "success"),
      files: () => navigator.storage.getDirectory(),
      locks: () => navigator.locks.query(),
      fetch: () => fetch(`http://${address}/`, { mode: "no-cors" }),
      request: () => {
        const request = new XMLHttpRequest();
        request.open("GET", `http://${address}/`, false);
        request.send();
      },
      socket: () => opens(new WebSocket(`ws://${address}/`), "open"),
      events: () => opens(new EventSource(`http://${address}/`), "open"),
      module: () => import(`http://${address}/a.js`),
      font: () => new FontFace("a", `url(http://${address}/a.woff)`).load(),
      worker: async () => {
        const { data } = await opens(
          new Worker(`data:text/javascript,${encodeURIComponent(inner)}`),
          "message",
        );
        return data || Promise.reject();
      },
    };
    new BroadcastChannel("left").postMessage(0);
    const worked = [];
    for (const [name, way] of Object.entries(ways)) {
      try {
        await way();
        worked.push(name);
      } catch {
        // As it should be.
      }
    }
    postMessage(origin === "null" ? worked : ["origin", ...worked]);
  }

  const heard = [];
  const channel = new BroadcastChannel("left");
  channel.onmessage = () => heard.push("broadcast");
  const script = `onerror = () => true; (${probe})("127.0.0.1:${port}")`;
  const { Worker } = document.querySelector("iframe").contentWindow;
  const worker = new Worker(`data:text/javascript,${encodeURIComponent(script)}`, { type: "module" });
  return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve([...data, ...heard])));
}
