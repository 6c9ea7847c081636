export interface RunRequest {
  readonly source: string;
  /** What `input()` returns. */
  readonly answer: string;
  /** The page's address, beside which Python's files lie. */
  readonly site: string;
}

/** A line of the program, counted from 1, and the number of the call that runs it. */
export interface Site {
  /** 0 where no line of the program is running. */
  readonly line: number;
  readonly call: number | null;
}

/** A call with its arguments, and the site that made it. Calls are numbered in the order that they are sent. */
export interface Call extends Site {
  readonly text: string;
}

export interface Write extends Site {
  readonly text: string;
  /** Standard error, or a prompt with its answer. */
  readonly aside: boolean;
}

export interface Crash {
  readonly kind: "crashed";
  readonly message: string;
  /** Whether the stack overflowed. */
  readonly runaway: boolean;
}

export type Ending = { readonly kind: "finished" | "output-limit" } | Crash;

/** What has happened since the last such message, and where the program is now. */
export interface TraceReply {
  readonly kind: "trace";
  readonly calls: readonly Call[];
  readonly writes: readonly Write[];
  readonly at: Site;
  readonly ending: Ending | null;
}

export type RunReply =
  | { readonly kind: "loading"; readonly progress: number }
  | { readonly kind: "started" | "no-python" }
  | TraceReply
  /** The interpreter itself has failed, and cannot be used again. */
  | { readonly kind: "died"; readonly crash: Crash };
