import * as v from "valibot";
import { PROGRAM_LIMITS } from "../../../game/programLimits";
import {
  ExecutionReply,
  type Call,
  type Ending,
  type ExecutionRequest,
  type SandboxRequest,
  type Site,
  type Write,
} from "../../../workers/program/protocol";
import type { Sandbox } from "./sandbox";

/** An interpreter starts within a second or two, unless the program has left its worker busy. */
const MAX_START_SECONDS = 60;
/** Python keeps a program's output far below this. It is for a program that has got round Python. */
const MAX_REPLY_CHARACTERS = 20 * PROGRAM_LIMITS.characters;

export interface Execution {
  /** At `lost`, the worker stopped answering, or sent what makes no sense. */
  readonly ending: Ending | { readonly kind: "stopped" | "time-limit" | "lost" };
  readonly calls: readonly Call[];
  readonly writes: readonly Write[];
  /** Where the program was last seen. */
  readonly at?: Site;
  /** The number from which its recursion counted down. */
  readonly calledFor?: number;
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
function executeIn(worker: Worker, request: ExecutionRequest, signal: AbortSignal): Promise<Execution> {
  const calls: Call[] = [];
  const writes: Write[] = [];
  let at: Site | undefined;
  let calledFor: number | undefined;
  let received = 0;
  let hasStarted = false;

  return new Promise((resolve) => {
    let timer = setTimeout(() => end({ kind: "lost" }), MAX_START_SECONDS * 1000);

    function end(ending: Execution["ending"]): void {
      clearTimeout(timer);
      worker.onmessage = worker.onerror = signal.onabort = null;
      resolve({ ending, calls, writes, at, calledFor });
    }

    function hear(reply: ExecutionReply): void {
      switch (reply.kind) {
        case "started":
          if (hasStarted) return;
          hasStarted = true;
          clearTimeout(timer);
          timer = setTimeout(() => end({ kind: "time-limit" }), PROGRAM_LIMITS.seconds * 1000);
          return;
        case "died":
          // The last report came as a call began, so the line to blame is the one that made that call.
          if (reply.crash.error === "RecursionError") at = calls[at?.call ?? -1];
          return end(reply.crash);
        case "trace":
          for (const call of reply.calls) {
            // Calls that were each other's callers would be followed for ever.
            if ((call.call ?? -1) >= calls.length) return end({ kind: "lost" });
            calls.push(call);
          }
          for (const write of reply.writes) writes.push(write);
          at = reply.at;
          calledFor = reply.calledFor ?? undefined;
          if (reply.ending) end(reply.ending);
      }
    }

    if (signal.aborted) return end({ kind: "stopped" });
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

/** Otherwise the program may still be going, or hold all the memory. Only the end of its worker stops that. */
function leavesWorkerFree({ ending }: Execution): boolean {
  return ending.kind === "finished" || (ending.kind === "crashed" && ending.error !== "MemoryError");
}

export interface Executor {
  readonly execute: (answers: readonly string[], signal: AbortSignal) => Promise<Execution>;
  readonly close: () => void;
}

/** A worker serves one program only, and gives each of its executions a new interpreter. */
export function executorFor(source: string, sandbox: Sandbox): Executor {
  let worker: Worker | undefined;

  function close(): void {
    worker?.terminate();
    worker = undefined;
  }

  async function execute(answers: readonly string[], signal: AbortSignal): Promise<Execution> {
    worker ??= sandbox();
    const execution = await executeIn(worker, { source, answers }, signal);
    if (!leavesWorkerFree(execution)) close();
    return execution;
  }

  return { execute, close };
}
