/** Runs inside the sandbox, and is bundled to need no other file. */
import type { PyodideAPI } from "pyodide";
import type { Crash } from "../marking/execution";
import { PROGRAM_LIMITS } from "../marking/limits";
import { execute } from "../python/interpreter";
import type { ExecutionReply, SandboxRequest, SnapshotReply } from "../python/protocol";
import { makeSnapshot, restoreSnapshot, serveFiles } from "../python/start";

const PAGE_BYTES = 2 ** 16;

const reply = (message: ExecutionReply): void => self.postMessage(JSON.stringify(message));

/** Recursion through C, as with `functools.cache`, fills the browser's stack before Python's. */
function crashOf(error: unknown): Crash {
  const message = String(error);
  return /call stack|recursion/.test(message)
    ? {
        kind: "crashed",
        error: "RecursionError",
        message: "RecursionError: maximum recursion depth exceeded",
      }
    : { kind: "crashed", error: error instanceof Error ? error.name : "Error", message };
}

/** Pyodide would grow to 4 GB, which is more than a small computer's tab survives. A refusal is a `MemoryError`. */
function limitMemory(): void {
  const { prototype } = WebAssembly.Memory;
  const grow = Reflect.get(prototype, "grow");
  prototype.grow = function (pages: number): number {
    const wanted = this.buffer.byteLength + pages * PAGE_BYTES;
    if (wanted > PROGRAM_LIMITS.megabytes * 2 ** 20) throw new RangeError("Over the limit of memory");
    return grow.call(this, pages);
  };
}

let freshPython: (() => Promise<PyodideAPI>) | undefined;
/** An interpreter serves one execution. Only the first starts ahead, since any execution may be the last. */
let first: Promise<PyodideAPI> | undefined;

async function answer(request: SandboxRequest): Promise<void> {
  switch (request.kind) {
    case "make-snapshot": {
      const snapshot: SnapshotReply = await serveFiles(request.files).then(makeSnapshot).catch(String);
      self.postMessage(snapshot);
      return;
    }
    case "start": {
      limitMemory();
      const loader = serveFiles(request.files);
      freshPython = async () => restoreSnapshot(await loader, request.snapshot);
      first = freshPython();
      return;
    }
    case "execute": {
      const python = await (first ?? freshPython?.());
      first = undefined;
      if (!python) throw new Error("Python has not been started");
      execute(python, request, (json) => self.postMessage(json));
    }
  }
}

self.onmessage = ({ data }: MessageEvent<SandboxRequest>): void => {
  answer(data).catch((error: unknown) => reply({ kind: "died", crash: crashOf(error) }));
};
