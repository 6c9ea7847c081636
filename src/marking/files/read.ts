import { isBinary } from "../../checker/text";
import { decodeText } from "../../formats/decode";
import { fail, ok } from "../../formats/result";
import { FILE_LIMITS } from "../limits";
import type { HandedIn, Upload } from "./handedIn";
import { programOfNotebook } from "./notebook";
import { isNotebook, isPlainText, isScript } from "./paths";

const MAX_PROGRAM_BYTES = FILE_LIMITS.kilobytes * 1000;
const MAX_NOTEBOOK_BYTES = FILE_LIMITS.notebookMegabytes * 1e6;
/** No receipt or README has a line that begins so. */
const PYTHON_LINE = /^[ \t]*(?:def \w+ ?\(|class \w+.*:|import \w+|from [\w.]+ import |print ?[("'])/m;

/** Whether it may hold a program, and is within the limit for one. */
export function isWorthReading({ path, size }: Upload): boolean {
  if (isNotebook(path)) return size <= MAX_NOTEBOOK_BYTES;
  return (isScript(path) || isPlainText(path)) && size <= MAX_PROGRAM_BYTES;
}

function programIn(path: string, text: string): HandedIn["source"] {
  const program = isNotebook(path) ? programOfNotebook(text) : ok(text);
  if (!program.ok) return program;
  if (program.value.length > MAX_PROGRAM_BYTES) return fail("too-large");
  return isBinary(program.value) ? fail("not-text") : ok(program.value.replace(/\r\n?/g, "\n"));
}

/** A text file that is opened by itself is meant as a program. Among a class's files, it must look like one. */
export async function readProgram(upload: Upload, isAlone: boolean): Promise<HandedIn["source"]> {
  const { path } = upload;
  const isNamedSo = isScript(path) || isNotebook(path) || (isAlone && isPlainText(path));
  if (!isWorthReading(upload)) return fail(isNamedSo ? "too-large" : "not-python");
  const bytes = await upload.read().catch(() => undefined);
  if (!bytes) return fail("cannot-open");
  const program = programIn(path, decodeText(bytes));
  return isNamedSo || (program.ok && PYTHON_LINE.test(program.value)) ? program : fail("not-python");
}
