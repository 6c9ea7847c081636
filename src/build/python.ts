import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

/** Serves Pyodide from the site itself, byte for byte, and tells the worker where it is and how large. */
export function python(): Plugin {
  const require = createRequire(import.meta.url);
  const pathOf = (name: string): string => require.resolve(`pyodide/${name}`);
  const { version } = require("pyodide/package.json") as { version: string };
  const folder = `python/${version}/`;
  const sizes = Object.fromEntries(FILES.map((name) => [name, statSync(pathOf(name)).size]));
  return {
    name: "hanoi:python",
    config: () => ({ define: { PYTHON_FILES: { folder, sizes } } }),
    configureServer({ middlewares }) {
      for (const name of FILES)
        middlewares.use(`/${folder}${name}`, (_, response) => response.end(readFileSync(pathOf(name))));
    },
    generateBundle() {
      for (const name of FILES)
        this.emitFile({ type: "asset", fileName: folder + name, source: readFileSync(pathOf(name)) });
    },
  };
}
