import type { loadPyodide, PyodideAPI } from "pyodide";
import { installRunner } from "./interpreter";
import type { PythonFiles } from "./protocol";

type PyodideConfig = NonNullable<Parameters<typeof loadPyodide>[0]>;
type Loader = (config: PyodideConfig) => Promise<PyodideAPI>;

/** Never requested: the sandbox has no network. */
const FOLDER = "file:///";

/** Gives Pyodide the files that the page has posted, which it would otherwise download. */
export async function serveFiles(files: PythonFiles): Promise<Loader> {
  const wasm = files["pyodide.asm.wasm"];
  // This fails on a browser that is too old for it, where Pyodide would wait for ever.
  const module = await WebAssembly.compile(wasm ?? new ArrayBuffer());

  // Pyodide has no option for its WebAssembly, and would compile it again for each interpreter.
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module,
    instance: await WebAssembly.instantiate(module, imports),
  });
  // WebKit reads no `blob:` address in an opaque origin.
  self.fetch = (url) => {
    const file = files[new Request(url).url.slice(FOLDER.length)];
    if (!file) return Promise.reject(new TypeError("A program has no network"));
    return Promise.resolve(new Response(file === wasm ? null : file));
  };
  function importFile(name: string): Promise<unknown> {
    // Without a short name, each line of every stack trace would hold the whole script.
    const script = `${new TextDecoder().decode(files[name])}\n//# sourceURL=${name}`;
    return import(/* @vite-ignore */ `data:text/javascript,${encodeURIComponent(script)}`);
  }
  const loader = (await importFile("pyodide.mjs")) as { loadPyodide: typeof loadPyodide };
  const runtime = (await importFile("pyodide.asm.mjs")) as { default: PyodideConfig["createPyodideModule"] };
  return (config) =>
    loader.loadPyodide({ ...config, indexURL: FOLDER, createPyodideModule: runtime.default });
}

/** The memory of a Python that has started, and has run no program. Restoring it takes a tenth as long. */
export async function makeSnapshot(load: Loader): Promise<Uint8Array> {
  // With one seed, a set has the same order for the student and for the teacher.
  const python = await load({ _makeSnapshot: true, jsglobals: {}, env: { PYTHONHASHSEED: "0" } });
  installRunner(python);
  return python.makeMemorySnapshot();
}

export function restoreSnapshot(load: Loader, snapshot: Uint8Array): Promise<PyodideAPI> {
  return load({ _loadSnapshot: snapshot, jsglobals: {} });
}
