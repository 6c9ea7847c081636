/// <reference types="emscripten" />
import type { PyodideAPI } from "pyodide";
import { PROGRAM_LIMITS } from "../../game/programLimits";
import type { ExecutionRequest } from "./protocol";

const MODULES = import.meta.glob<string>("./*.py", { query: "?raw", import: "default", eager: true });
const PACKAGE = "_hanoi";

type Send = (json: string) => void;

/** Imports the Python files of this folder. */
export function installRunner(python: PyodideAPI): void {
  python.FS.mkdir(PACKAGE);
  for (const [name, source] of Object.entries(MODULES)) python.FS.writeFile(`${PACKAGE}/${name}`, source);
  python.runPython(`import ${PACKAGE}.runner`);
}

/** This uses the interpreter up: nothing that the program changes is put back. */
export function execute(python: PyodideAPI, { source, answers }: ExecutionRequest, send: Send): void {
  const unread = [answers.map((answer) => `${answer}\n`).join("")];
  python.setStdin({ stdin: () => unread.pop() });
  const runner = python.pyimport(`${PACKAGE}.runner`) as { execute: (json: string, send: Send) => void };
  runner.execute(JSON.stringify({ source, answers, limits: PROGRAM_LIMITS }), send);
}
