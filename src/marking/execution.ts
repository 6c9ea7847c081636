// One pass of Python: what it is asked, and what it tells. A program can forge the second, so that has schemas.

import * as v from "valibot";

const Index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A line of the program, from 1 or else 0 for none, and the number of the call that runs it. */
export const Site = v.object({ line: Index, call: v.nullable(Index) });

/** A call with its arguments, and the site that made it. Calls are numbered in the order that they are sent. */
export const Call = v.object({ ...Site.entries, text: v.string() });

export const Write = v.object({
  ...Site.entries,
  text: v.string(),
  /**
   * A `question` is a prompt whose answer the program uses. At a `pause` it only waits for Enter. Of a call that
   * is given its count, `returned` is what it returns or yields, and `aside` is what was printed before it.
   */
  stream: v.picklist(["stdout", "stderr", "question", "pause", "returned", "aside"]),
  /** To a question, unless the answers had run out. */
  answer: v.nullable(v.string()),
});

export const Crash = v.object({
  kind: v.literal("crashed"),
  /** The exception's class. */
  error: v.string(),
  message: v.string(),
  /** One that could not be imported. */
  module: v.nullish(v.string()),
  /** A sign that it might run elsewhere: with files or threads, in an old Python, or with other input. */
  excuse: v.nullish(v.picklist(["no-system", "python-2", "bad-answer"])),
});

export const Ending = v.variant("kind", [
  v.object({ kind: v.picklist(["finished", "unanswered", "output-limit", "time-limit"]) }),
  Crash,
]);

const PegParameter = v.object({
  parameter: v.string(),
  /** What its name suggests. */
  role: v.nullable(v.picklist(["source", "target", "spare"])),
  /** In the program's own call, or by default. Null if there is none, or it is neither a name nor a number. */
  value: v.nullable(v.union([v.string(), v.number()])),
});

const entryFields = {
  name: v.string(),
  /** Its place among the program's functions, which tells two of one name apart. */
  function: Index,
  /** The parameter that takes it. */
  count: v.string(),
  pegs: v.array(PegParameter),
  hasUsualName: v.boolean(),
  isRecursive: v.boolean(),
  /** Whether it uses pegs, or a count, that the program has set up outside the call. */
  isTied: v.boolean(),
};

/** A function that could be given a count: in the program's `own` first call of it, or in one that is `made`. */
export const Entry = v.variant("kind", [
  // It takes one less where the program passes `n - 1`, as the number of the largest disk.
  v.object({ ...entryFields, kind: v.literal("own"), takesOneLess: v.boolean() }),
  v.object({ ...entryFields, kind: v.literal("made"), firstNumber: Index }),
]);

export type Site = v.InferOutput<typeof Site>;
export type Call = v.InferOutput<typeof Call>;
export type Write = v.InferOutput<typeof Write>;
export type Crash = v.InferOutput<typeof Crash>;
export type Ending = v.InferOutput<typeof Ending>;
export type PegParameter = v.InferOutput<typeof PegParameter>;
export type Entry = v.InferOutput<typeof Entry>;

export interface GivenCall {
  readonly entry: Entry;
  /** By parameter. */
  readonly arguments: Readonly<Record<string, string | number>>;
  /** Whether the program goes on after the call, to print the moves that it has gathered. */
  readonly goesOn: boolean;
}

export interface ExecutionRequest {
  readonly source: string;
  /** The lines of standard input. */
  readonly answers: readonly string[];
  readonly seconds: number;
  /** Without it, the program runs as it is written. */
  readonly call?: GivenCall;
}

export interface Execution {
  /** At `lost`, the worker stopped answering, or sent what makes no sense. */
  readonly ending: Ending | { readonly kind: "stopped" | "lost" };
  readonly calls: readonly Call[];
  readonly writes: readonly Write[];
  /** Where the program was last seen. */
  readonly at?: Site;
  /** Whether it took any of its answers, as input or as arguments. */
  readonly hasRead?: boolean;
  /** Of a program that ran as it is written, the likeliest first. */
  readonly entries?: readonly Entry[];
  /** The call that was given its count, as a student would type it. */
  readonly givenCall?: string;
  /** Whether that call returned a list that is a parameter's default, and so would still be full at the next. */
  readonly returnsDefault?: boolean;
}

export const isAtLimit = ({ ending }: Pick<Execution, "ending">): boolean =>
  ending.kind === "time-limit" || ending.kind === "output-limit";
