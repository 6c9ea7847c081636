import { PROGRAM_LIMITS } from "../../game/programLimits";
import type { Call, Ending, RunReply, RunRequest, Site, Write } from "../../workers/program/protocol";

export interface Execution {
  readonly ending: Ending | { readonly kind: "stopped" | "time-limit" | "no-python" };
  readonly calls: readonly Call[];
  readonly writes: readonly Write[];
  /** Where the program was last seen. */
  readonly at?: Site;
}

interface Watcher {
  readonly signal: AbortSignal;
  /** From 0 to 1 while Python loads, and then with nothing, as the program starts. */
  readonly onLoading: (progress?: number) => void;
}

/** Python takes seconds to start, so a worker that has finished a run waits for the next. */
let idle: Worker | undefined;

/** Never rejects: however a run ends, what it has printed counts. */
export function execute(source: string, answer: string, { signal, onLoading }: Watcher): Promise<Execution> {
  if (!idle) onLoading(0);
  const worker = idle ?? new Worker(new URL("../../workers/program.ts", import.meta.url), { type: "module" });
  idle = undefined;
  const calls: Call[] = [];
  const writes: Write[] = [];
  let at: Site | undefined;
  let timer = 0;

  return new Promise((resolve) => {
    function end(ending: Execution["ending"], { reusable = false } = {}): void {
      clearTimeout(timer);
      worker.onmessage = worker.onerror = signal.onabort = null;
      // Nothing else interrupts Python, and a program cannot catch this.
      if (reusable) idle = worker;
      else worker.terminate();
      resolve({ ending, calls, writes, at });
    }

    signal.onabort = () => end({ kind: "stopped" });
    worker.onerror = () => end({ kind: "no-python" });
    worker.onmessage = ({ data }: MessageEvent<RunReply>): void => {
      switch (data.kind) {
        case "loading":
          return onLoading(data.progress);
        case "no-python":
          return end({ kind: "no-python" });
        case "started":
          timer = window.setTimeout(() => end({ kind: "time-limit" }), PROGRAM_LIMITS.seconds * 1000);
          return onLoading();
        case "died":
          // The last report came as a call began, so the line to blame is the one that made that call.
          if (data.crash.runaway) at = calls[at?.call ?? -1];
          return end(data.crash);
        case "trace":
          for (const call of data.calls) calls.push(call);
          for (const write of data.writes) writes.push(write);
          at = data.at;
          if (data.ending) end(data.ending, { reusable: data.ending.kind !== "output-limit" });
      }
    };
    worker.postMessage({ source, answer, site: document.baseURI } satisfies RunRequest);
  });
}
