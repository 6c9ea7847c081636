import * as v from "valibot";
import { Call, Crash, Ending, Entry, Site, Write, type ExecutionRequest } from "../marking/execution";

/** Pyodide's files, by name. */
export type PythonFiles = Readonly<Partial<Record<string, ArrayBuffer>>>;

export type SandboxRequest =
  | { readonly kind: "make-snapshot"; readonly files: PythonFiles }
  | { readonly kind: "start"; readonly files: PythonFiles; readonly snapshot: Uint8Array }
  | ({ readonly kind: "execute" } & ExecutionRequest);

/** Or why Python did not start. */
export type SnapshotReply = Uint8Array | string;

/** Each is sent as JSON. A program can send what it likes, so the page trusts none before it fits this. */
export const ExecutionReply = v.variant("kind", [
  // The program begins, reads its answers, and has left the worker free for another execution.
  v.object({ kind: v.picklist(["started", "read", "done"]) }),
  v.object({ kind: v.literal("returned-default") }),
  v.object({ kind: v.literal("called"), text: v.string() }),
  // What has happened since the last such message, and where the program is now.
  v.object({
    kind: v.literal("trace"),
    calls: v.array(Call),
    writes: v.array(Write),
    at: Site,
    ending: v.nullable(Ending),
  }),
  v.object({ kind: v.literal("entries"), entries: v.array(Entry) }),
  // The interpreter itself has failed.
  v.object({ kind: v.literal("died"), crash: Crash }),
]);

export type ExecutionReply = v.InferOutput<typeof ExecutionReply>;
