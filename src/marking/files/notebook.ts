import * as v from "valibot";
import { fail, ok } from "../../formats/result";
import type { HandedIn } from "./handedIn";

const Notebook = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    cells: v.array(v.object({ cell_type: v.string(), source: v.union([v.string(), v.array(v.string())]) })),
    metadata: v.optional(
      v.object({ kernelspec: v.optional(v.object({ language: v.optional(v.string()) })) }),
    ),
  }),
);

const OTHER_LANGUAGE = /^\s*%%(?:bash|sh|script|html|markdown|latex|javascript|js|svg)\b/;
/** It only times the statement that follows it. */
const TIMING = /^([ \t]*)%time(?:it)? +(?!-)/gm;
/** A command for the notebook or the shell, which is no Python. */
const MAGIC = /^([ \t]*)(?=(?:%%?|!)[a-z])/gim;

/** Its code cells, in order. */
export function programOfNotebook(json: string): HandedIn["source"] {
  const parsed = v.safeParse(Notebook, json);
  if (!parsed.success) return fail("bad-notebook");
  const { cells, metadata } = parsed.output;
  if (!/python/i.test(metadata?.kernelspec?.language ?? "python")) return fail("not-python");
  const code = cells
    .filter((cell) => cell.cell_type === "code")
    .map(({ source }) => [source].flat().join("").trimEnd())
    .filter((cell) => cell && !OTHER_LANGUAGE.test(cell))
    .map((cell) =>
      cell.replace(TIMING, "$1").replace(MAGIC, (indent) => (indent ? `${indent}pass  # ` : "# ")),
    );
  return ok(`${code.join("\n\n")}\n`);
}
