import { installRunner, type Run } from "./program/interpreter";
import { loadPython } from "./program/load";
import type { Crash, RunReply, RunRequest } from "./program/protocol";

const reply = (message: RunReply): void => self.postMessage(message);

let run: Run | undefined;

async function answer({ site, ...request }: RunRequest): Promise<void> {
  run ??= installRunner(await loadPython(site, (progress) => reply({ kind: "loading", progress })));
  reply({ kind: "started" });
  run(request, reply);
}

/** Recursion through C, as with `functools.cache`, fills the browser's stack before Python's. */
function crashOf(error: unknown): Crash {
  const runaway = /call stack|recursion/.test(String(error));
  const message = runaway ? "RecursionError: maximum recursion depth exceeded" : String(error);
  return { kind: "crashed", message, runaway };
}

self.onmessage = ({ data }: MessageEvent<RunRequest>): void => {
  answer(data).catch((error: unknown) =>
    reply(run ? { kind: "died", crash: crashOf(error) } : { kind: "no-python" }),
  );
};
