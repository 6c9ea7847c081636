import * as v from "valibot";

/** Pyodide's files, by name. */
export type PythonFiles = Readonly<Partial<Record<string, ArrayBuffer>>>;

export interface ExecutionRequest {
  readonly source: string;
  /** The lines of standard input. */
  readonly answers: readonly string[];
}

export type SandboxRequest =
  | { readonly kind: "make-snapshot"; readonly files: PythonFiles }
  | { readonly kind: "start"; readonly files: PythonFiles; readonly snapshot: Uint8Array }
  | ({ readonly kind: "execute" } & ExecutionRequest);

/** Or why Python did not start. */
export type SnapshotReply = Uint8Array | string;

const Index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** A line of the program, from 1 or else 0 for none, and the number of the call that runs it. */
const Site = v.object({ line: Index, call: v.nullable(Index) });

/** A call with its arguments, and the site that made it. Calls are numbered in the order that they are sent. */
const Call = v.object({ ...Site.entries, text: v.string() });

const Write = v.object({
  ...Site.entries,
  text: v.string(),
  /** A `question` is a prompt whose answer the program uses. At a `pause` it only waits for Enter. */
  stream: v.picklist(["stdout", "stderr", "question", "pause"]),
  /** To a question, unless the answers had run out. */
  answer: v.nullable(v.string()),
});

const Crash = v.object({
  kind: v.literal("crashed"),
  /** The exception's class. */
  error: v.string(),
  message: v.string(),
  /** One that could not be imported. */
  module: v.optional(v.nullable(v.string())),
  /** Whether it wanted a file, a thread or the like, which a computer of its own might have given it. */
  needsSystem: v.optional(v.boolean()),
});

/** A function that was never called, a line that would call it, and any such line that was not reached. */
const Uncalled = v.object({ name: v.string(), example: v.string(), skippedLine: v.nullable(Index) });

const Ending = v.variant("kind", [
  v.object({ kind: v.literal("finished"), uncalled: v.nullable(Uncalled) }),
  v.object({ kind: v.picklist(["unanswered", "output-limit"]) }),
  Crash,
]);

/** Each is sent as JSON. A program can send what it likes, so the page trusts none before it fits this. */
export const ExecutionReply = v.variant("kind", [
  v.object({ kind: v.literal("started") }),
  // What has happened since the last such message, and where the program is now.
  v.object({
    kind: v.literal("trace"),
    calls: v.array(Call),
    writes: v.array(Write),
    at: Site,
    calledFor: v.nullable(v.number()),
    ending: v.nullable(Ending),
  }),
  // The interpreter itself has failed.
  v.object({ kind: v.literal("died"), crash: Crash }),
]);

export type Site = v.InferOutput<typeof Site>;
export type Call = v.InferOutput<typeof Call>;
export type Write = v.InferOutput<typeof Write>;
export type Crash = v.InferOutput<typeof Crash>;
export type Uncalled = v.InferOutput<typeof Uncalled>;
export type Ending = v.InferOutput<typeof Ending>;
export type ExecutionReply = v.InferOutput<typeof ExecutionReply>;
