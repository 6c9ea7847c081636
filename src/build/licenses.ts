import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

interface Manifest {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly homepage?: string;
}

const PACKAGE_FOLDER = /^[^\0]*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license = "", homepage = "" } = JSON.parse(read("package.json")) as Manifest;
  const texts = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  return [`${name} ${version} (${license}) ${homepage}`.trim(), ...texts.map(read)].join("\n\n");
}

/**
 * Gathers the licence notices of every package in the build. Vite's own `build.license` misses the workers',
 * and those of the packages that are `copied` and not imported. The one file has them in a comment at its end.
 */
export function licenses(copied: readonly string[], oneFile?: string): Plugin {
  const folders = new Set(copied.map((name) => join("node_modules", name)));
  const gathering: Plugin = {
    name: "hanoi:licenses",
    renderChunk(_, { moduleIds }) {
      for (const id of moduleIds) {
        const folder = PACKAGE_FOLDER.exec(id)?.[0];
        if (folder) folders.add(folder);
      }
    },
  };
  return {
    ...gathering,
    config: () => ({ worker: { plugins: () => [gathering] } }),
    writeBundle({ dir = "." }) {
      const text = [...new Set([...folders].map(noticeOf))].sort().join(`\n\n${"=".repeat(72)}\n\n`);
      if (oneFile) appendFileSync(join(dir, oneFile), `<!--\n${text.replaceAll("-->", "-- >")}\n-->\n`);
      else writeFileSync(join(dir, "licenses.txt"), `${text}\n`);
    },
  };
}
