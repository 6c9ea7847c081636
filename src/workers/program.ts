import { installRunner, type Run } from "./program/interpreter";
import { loadPython } from "./program/load";
import type { RunReply, RunRequest } from "./program/protocol";

const reply = (message: RunReply): void => self.postMessage(message);

let run: Run | undefined;

async function answer({ site, ...request }: RunRequest): Promise<void> {
  run ??= installRunner(await loadPython(site, (progress) => reply({ kind: "loading", progress })));
  reply({ kind: "started" });
  run(request, reply);
}

self.onmessage = ({ data }: MessageEvent<RunRequest>): void => {
  answer(data).catch((error: unknown) => {
    const message = String(error);
    const runaway = /call stack|recursion/.test(message);
    reply(run ? { kind: "died", crash: { kind: "crashed", message, runaway } } : { kind: "no-python" });
  });
};
