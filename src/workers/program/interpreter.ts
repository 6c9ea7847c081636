/// <reference types="emscripten" />
import type { PyodideAPI } from "pyodide";
import { PROGRAM_LIMITS } from "../../game/programLimits";
import type { RunRequest, TraceReply } from "./protocol";

const MODULES = import.meta.glob<string>("./*.py", { query: "?raw", import: "default", eager: true });
const PACKAGE = "_hanoi";

export type Run = (request: Omit<RunRequest, "site">, onTrace: (reply: TraceReply) => void) => void;

/** Installs the Python files of this folder, and returns what runs a program under them. */
export function installRunner(python: PyodideAPI): Run {
  python.FS.mkdir(PACKAGE);
  for (const [name, source] of Object.entries(MODULES)) python.FS.writeFile(`${PACKAGE}/${name}`, source);
  const run = python.pyimport(`${PACKAGE}.runner.run`) as (
    json: string,
    send: (json: string) => void,
  ) => void;
  return (request, onTrace) =>
    run(JSON.stringify({ ...request, limits: PROGRAM_LIMITS }), (json) =>
      onTrace(JSON.parse(json) as TraceReply),
    );
}
