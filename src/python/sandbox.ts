import script from "virtual:program-worker";
import type { SandboxRequest, SnapshotReply } from "./protocol";
import { downloadPython } from "./download";

/** From src/build/python.ts. */
declare const SANDBOX_PAGE: string;

/** Hands out workers in which Python is starting, or has started. No program has run in them. */
export type Sandbox = () => Worker;

const post = (worker: Worker, request: SandboxRequest): void => worker.postMessage(request);

/**
 * A worker from a `data:` address belongs to no site, so it cannot reach our storage. It also takes on the
 * security policy of the page that starts it, and the policy of this hidden page allows no network.
 */
async function openWorkerSource(frame: HTMLIFrameElement): Promise<() => Worker> {
  frame.hidden = true;
  frame.src = SANDBOX_PAGE;
  await new Promise((resolve) => {
    frame.onload = resolve;
    document.body.append(frame);
  });
  // A host may answer with an error page or the game itself, whose policy would not hold a program.
  if (!frame.contentDocument?.getElementById("sandbox-policy"))
    throw new Error(`${SANDBOX_PAGE} did not load`);
  const inside = frame.contentWindow as Window & typeof globalThis;
  const address = `data:text/javascript,${encodeURIComponent(script)}`;
  return () => new inside.Worker(address, { type: "module" });
}

function snapshotFrom(worker: Worker): Promise<Uint8Array> {
  return new Promise<Uint8Array>((resolve, reject) => {
    worker.onerror = () => reject(new Error("The sandbox did not start"));
    worker.onmessage = ({ data }: MessageEvent<SnapshotReply>): void =>
      typeof data === "string" ? reject(new Error(data)) : resolve(data);
  }).finally(() => worker.terminate());
}

async function open(frame: HTMLIFrameElement, onProgress: (fraction: number) => void): Promise<Sandbox> {
  const [files, newWorker] = await Promise.all([downloadPython(onProgress), openWorkerSource(frame)]);
  const first = newWorker();
  post(first, { kind: "make-snapshot", files });
  const snapshot = await snapshotFrom(first);

  function start(): Worker {
    const worker = newWorker();
    post(worker, { kind: "start", files, snapshot });
    return worker;
  }
  // One is always started ahead, so that a program need not wait for it.
  let spare = start();
  return () => {
    const worker = spare;
    spare = start();
    return worker;
  };
}

let opening: Promise<Sandbox> | undefined;

/** Downloads and starts Python, once. After a failure, the next call tries again. */
export function openSandbox(onProgress: (fraction: number) => void): Promise<Sandbox> {
  if (opening) return opening;
  const frame = document.createElement("iframe");
  onProgress(0);
  opening = open(frame, onProgress);
  opening.catch(() => {
    frame.remove();
    opening = undefined;
  });
  return opening;
}
