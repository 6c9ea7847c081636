import type { Plugin } from "vite";

/**
 * Tells V8 to compile the main script while it downloads, off the main thread, instead of function
 * by function on first use. The comment must come first, and Vite puts code before any banner.
 */
export function compileHint(): Plugin {
  return {
    name: "hanoi:compile-hint",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === "chunk" && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
        }
      },
    },
  };
}
