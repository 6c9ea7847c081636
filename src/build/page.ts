import { readFileSync } from "node:fs";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { site as text } from "../i18n/en/site.ts";

function inHead(tag: string, attrs: HtmlTagDescriptor["attrs"], children?: string): HtmlTagDescriptor {
  return { tag, attrs, children, injectTo: "head" };
}

/** Gives the page its words from the catalog, and its icon. */
export function pageHead({ oneFile }: { oneFile: boolean }): Plugin {
  const svg = readFileSync("public/icon.svg", "utf8").trim();
  const icon = oneFile ? `data:image/svg+xml,${encodeURIComponent(svg)}` : "./icon.svg";
  return {
    name: "hanoi:head",
    transformIndexHtml: (_, { bundle = {} }) => [
      // The typeface is used only if it is there in time, so it must not wait for the script to ask.
      ...Object.keys(bundle)
        .filter((file) => file.endsWith(".woff2"))
        .map((file) => inHead("link", { rel: "preload", as: "font", href: `./${file}`, crossorigin: true })),
      inHead("title", {}, text.title),
      inHead("meta", { name: "description", content: text.description }),
      inHead("link", { rel: "icon", href: icon }),
      // The script takes this away, in a browser that can run it.
      { tag: "p", attrs: { id: "needs" }, children: text.needs, injectTo: "body" },
    ],
  };
}

/**
 * Ends the head with a policy that allows no code but the page's own. Any earlier, it would keep Chromium
 * from fetching the script ahead of the parser. It must see the final page, which it names `fileName`.
 */
export function sealPage(fileName: string, { oneFile }: { oneFile: boolean }): Plugin {
  const sources = oneFile
    ? "default-src 'none'; worker-src blob:; img-src data:; font-src data:"
    : "default-src 'self'; img-src 'self' data:";
  const policy = `${sources}; object-src 'none'; base-uri 'none'; form-action 'none'`;
  return {
    name: "hanoi:seal",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") return;
        const source = String(page.source).replace(
          /(?=<\/head>\s*<body>)/,
          `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
        );
        delete bundle["index.html"];
        this.emitFile({ type: "asset", fileName, source });
      },
    },
  };
}
