import { createHash } from "node:crypto";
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
    transformIndexHtml: () => [
      inHead("title", {}, text.title),
      inHead("meta", { name: "description", content: text.description }),
      inHead("link", { rel: "icon", href: icon }),
      { tag: "noscript", children: text.needsScript, injectTo: "body" },
    ],
  };
}

function inlineHashes(html: string, tag: string): string {
  const blocks = html.matchAll(new RegExp(`<${tag}\\b[^>]*>([^]*?)</${tag}>`, "g"));
  const bodies = Array.from(blocks, ([, body = ""]) => body).filter(Boolean);
  return bodies.map((body) => `'sha256-${createHash("sha256").update(body).digest("base64")}'`).join(" ");
}

/** Allows the page's own code and nothing else. It must see the final page, which it names `fileName`. */
export function sealPage(fileName: string, { oneFile }: { oneFile: boolean }): Plugin {
  const own = oneFile ? "" : "'self'";
  return {
    name: "hanoi:seal",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset") return;
        const html = String(page.source);
        const policy = [
          `default-src ${own || "'none'"}`,
          `script-src ${own} ${inlineHashes(html, "script")}`,
          `style-src ${own} ${inlineHashes(html, "style")}`,
          `worker-src ${own || "blob:"}`,
          `img-src ${own} data:`,
          "object-src 'none'",
          "base-uri 'none'",
          "form-action 'none'",
        ].join("; ");
        const source = html.replace(
          "<!-- security policy -->",
          `<meta http-equiv="Content-Security-Policy" content="${policy}" />`,
        );
        delete bundle["index.html"];
        this.emitFile({ type: "asset", fileName, source });
      },
    },
  };
}
