import type { loadPyodide, PyodideAPI } from "pyodide";
import { downloadPython } from "./download";

type Settings = NonNullable<Parameters<typeof loadPyodide>[0]>;

export async function loadPython(site: string, onProgress: (fraction: number) => void): Promise<PyodideAPI> {
  const addressOf = await downloadPython(site, onProgress);
  // Pyodide would wait for ever on a browser that is too old for it.
  const wasm = await (await fetch(addressOf("pyodide.asm.wasm"))).arrayBuffer();
  if (!WebAssembly.validate(wasm)) throw new Error("This browser cannot run Python's WebAssembly");
  const importFile = (name: string): Promise<unknown> => import(/* @vite-ignore */ addressOf(name));
  const loader = (await importFile("pyodide.mjs")) as { loadPyodide: typeof loadPyodide };
  const runtime = (await importFile("pyodide.asm.mjs")) as { default: Settings["createPyodideModule"] };
  return loader.loadPyodide({
    createPyodideModule: runtime.default,
    lockFileURL: addressOf("pyodide-lock.json"),
    stdLibURL: addressOf("python_stdlib.zip"),
    // The WebAssembly has no setting of its own. Its name is added to this, where it is only a fragment.
    indexURL: `${addressOf("pyodide.asm.wasm")}#`,
    jsglobals: {},
  });
}
