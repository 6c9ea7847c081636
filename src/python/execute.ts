import * as v from "valibot";
import type { Call, Execution, ExecutionRequest, Write } from "../marking/execution";
import { PROGRAM_LIMITS } from "../marking/limits";
import { ExecutionReply, type SandboxRequest } from "./protocol";
import type { Sandbox } from "./sandbox";

/** An interpreter starts within a second or two, unless the program has left its worker busy. */
const MAX_START_SECONDS = 60;
/** Python stops a program at its limit. If it has not so much later, as in a loop of C, the worker is ended. */
const GRACE_SECONDS = 0.25;
/** Python keeps a program's output far below this. It is for a program that has got round Python. */
const MAX_REPLY_CHARACTERS = 20 * PROGRAM_LIMITS.characters;

interface Result {
  readonly execution: Execution;
  /** Otherwise the program may still be going, or hold all the memory. Only the end of its worker stops that. */
  readonly isWorkerFree: boolean;
}

function parseReply(json: string): ExecutionReply | undefined {
  try {
    const parsed = v.safeParse(ExecutionReply, JSON.parse(json));
    return parsed.success ? parsed.output : undefined;
  } catch {
    return undefined;
  }
}

/** Never rejects: however an execution ends, what it has printed counts. */
function executeIn(worker: Worker, request: ExecutionRequest, signal: AbortSignal): Promise<Result> {
  const calls: Call[] = [];
  const writes: Write[] = [];
  const heard: { -readonly [Key in keyof Execution]?: Execution[Key] } = {};
  let received = 0;
  let hasStarted = false;

  return new Promise((resolve) => {
    let timer = setTimeout(() => end({ kind: "lost" }), MAX_START_SECONDS * 1000);

    /** An ending that Python has told stands. */
    function end(otherwise: Execution["ending"], isDone = false): void {
      clearTimeout(timer);
      worker.onmessage = worker.onerror = signal.onabort = null;
      const { ending = otherwise } = heard;
      const isOutOfMemory = ending.kind === "crashed" && ending.error === "MemoryError";
      resolve({ execution: { ...heard, ending, calls, writes }, isWorkerFree: isDone && !isOutOfMemory });
    }

    function hear(reply: ExecutionReply): void {
      switch (reply.kind) {
        case "started":
          if (hasStarted) return;
          hasStarted = true;
          clearTimeout(timer);
          timer = setTimeout(() => end({ kind: "time-limit" }), (request.seconds + GRACE_SECONDS) * 1000);
          return;
        case "read":
          heard.hasRead = true;
          return;
        case "returned-default":
          heard.returnsDefault = true;
          return;
        case "called":
          heard.givenCall = reply.text;
          return;
        case "entries":
          heard.entries = reply.entries;
          return;
        case "trace":
          for (const call of reply.calls) {
            // Calls that were each other's callers would be followed for ever.
            if ((call.call ?? -1) >= calls.length) return end({ kind: "lost" });
            calls.push(call);
          }
          for (const write of reply.writes) writes.push(write);
          heard.at = reply.at;
          heard.ending = reply.ending ?? undefined;
          return;
        case "died":
          // The last report came as a call began, so the line to blame is the one that made that call.
          if (reply.crash.error === "RecursionError") heard.at = calls[heard.at?.call ?? -1];
          return end(reply.crash);
        case "done":
          return end({ kind: "lost" }, true);
      }
    }

    signal.onabort = () => end({ kind: "stopped" });
    worker.onerror = () => end({ kind: "lost" });
    worker.onmessage = ({ data }: MessageEvent<unknown>): void => {
      const json = typeof data === "string" ? data : "";
      received += json.length;
      const reply = received <= MAX_REPLY_CHARACTERS ? parseReply(json) : undefined;
      if (reply) hear(reply);
      else end({ kind: "lost" });
    };
    worker.postMessage({ kind: "execute", ...request } satisfies SandboxRequest);
  });
}

export interface Executor {
  readonly execute: (request: ExecutionRequest) => Promise<Execution>;
  readonly close: () => void;
}

/** For one program. Its worker serves no other, and gives each execution a new interpreter. */
export function openExecutor(sandbox: Sandbox, signal: AbortSignal): Executor {
  let worker: Worker | undefined;

  function close(): void {
    worker?.terminate();
    worker = undefined;
  }

  async function execute(request: ExecutionRequest): Promise<Execution> {
    if (signal.aborted) return { ending: { kind: "stopped" }, calls: [], writes: [] };
    worker ??= sandbox();
    const { execution, isWorkerFree } = await executeIn(worker, request, signal);
    if (!isWorkerFree) close();
    return execution;
  }

  return { execute, close };
}
