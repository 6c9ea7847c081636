import { isBinary } from "../../checker/text";
import { fail, ok, type Result } from "../../formats/result";
import { FILE_LIMITS } from "../../game/programLimits";

export type FileFault = "not-python" | "too-large" | "not-text" | "cannot-open";

export interface ProgramFile {
  readonly name: string;
  readonly source: Result<string, FileFault>;
}

/** Notepad adds `.txt`, and some students save with no ending at all. */
const PYTHON_NAME = /\.(?:pyw?|txt)$|^[^.]*$/i;

async function sourceOf(file: File): Promise<ProgramFile["source"]> {
  if (!PYTHON_NAME.test(file.name)) return fail("not-python");
  if (file.size > FILE_LIMITS.kilobytes * 1000) return fail("too-large");
  try {
    const { decodeText } = await import("../../formats/decode");
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    return isBinary(text) ? fail("not-text") : ok(text.replace(/\r\n?/g, "\n"));
  } catch {
    return fail("cannot-open");
  }
}

export async function readProgram(file: File): Promise<ProgramFile> {
  return { name: file.name, source: await sourceOf(file) };
}
