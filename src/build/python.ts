import { readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { build, type Plugin } from "vite";

const FILES = [
  "pyodide.mjs",
  "pyodide.asm.mjs",
  "pyodide.asm.wasm",
  "python_stdlib.zip",
  "pyodide-lock.json",
];

const WORKER_MODULE = "virtual:program-worker";
const SANDBOX_PAGE = "sandbox.html";
/** Programs run under this page's policy, which lets them load nothing from any address. */
const SANDBOX_POLICY = "default-src 'none'; worker-src data:; script-src data: 'wasm-unsafe-eval'";
const SANDBOX_HTML = `<!doctype html><meta id="sandbox-policy" http-equiv="Content-Security-Policy" content="${SANDBOX_POLICY}">\n`;

/** Vite's own workers are loaded from an address, and this one can reach none. */
async function bundleWorker(): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, lib: { entry: "src/workers/program.ts", formats: ["es"] } },
  });
  const [bundle] = [built].flat();
  if (!bundle || !("output" in bundle)) throw new Error("The program's worker was not built");
  return bundle.output[0].code;
}

/** Serves Pyodide from the site itself, byte for byte, with the page and the worker that it runs in. */
export function python(): Plugin {
  const require = createRequire(import.meta.url);
  const pathOf = (name: string): string => require.resolve(`pyodide/${name}`);
  const { version } = require("pyodide/package.json") as { version: string };
  const folder = `python/${version}/`;
  const sizes = Object.fromEntries(FILES.map((name) => [name, statSync(pathOf(name)).size]));
  return {
    name: "hanoi:python",
    config: () => ({
      define: { PYTHON_FILES: { folder, sizes }, SANDBOX_PAGE: JSON.stringify(SANDBOX_PAGE) },
    }),
    resolveId: (id) => (id === WORKER_MODULE ? `\0${id}` : undefined),
    async load(id) {
      return id === `\0${WORKER_MODULE}`
        ? `export default ${JSON.stringify(await bundleWorker())}`
        : undefined;
    },
    configureServer({ middlewares }) {
      for (const name of FILES)
        middlewares.use(`/${folder}${name}`, (_, response) => response.end(readFileSync(pathOf(name))));
      middlewares.use(`/${SANDBOX_PAGE}`, (_, response) =>
        response.setHeader("Content-Type", "text/html").end(SANDBOX_HTML),
      );
    },
    generateBundle() {
      for (const name of FILES)
        this.emitFile({ type: "asset", fileName: folder + name, source: readFileSync(pathOf(name)) });
      this.emitFile({ type: "asset", fileName: SANDBOX_PAGE, source: SANDBOX_HTML });
    },
  };
}
