/// <reference types="emscripten" />
import type { PyodideAPI } from "pyodide";
import type { ExecutionRequest } from "../marking/execution";
import { PROGRAM_LIMITS } from "../marking/limits";
import type { ExecutionReply } from "./protocol";

const MODULES = import.meta.glob<string>("./*.py", {
  base: "./runner",
  query: "?raw",
  import: "default",
  eager: true,
});
const PACKAGE = "_hanoi";

type Send = (json: string) => void;

/** Imports the Python files of the runner. */
export function installRunner(python: PyodideAPI): void {
  python.FS.mkdir(PACKAGE);
  for (const [name, source] of Object.entries(MODULES)) python.FS.writeFile(`${PACKAGE}/${name}`, source);
  python.runPython(`import ${PACKAGE}.execute`);
}

/** This uses the interpreter up: nothing that the program changes is put back. */
export function execute(python: PyodideAPI, { seconds, ...request }: ExecutionRequest, send: Send): void {
  const reply = (message: ExecutionReply): void => send(JSON.stringify(message));
  const unread = [request.answers.map((answer) => `${answer}\n`).join("")];
  python.setStdin({
    stdin() {
      if (unread.length > 0) reply({ kind: "read" });
      return unread.pop();
    },
  });
  const runner = python.pyimport(`${PACKAGE}.execute`) as { execute: (json: string, send: Send) => void };
  reply({ kind: "started" });
  runner.execute(JSON.stringify({ ...request, limits: { ...PROGRAM_LIMITS, seconds } }), send);
  reply({ kind: "done" });
}
