import react from "@vitejs/plugin-react";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { compileHint } from "./src/build/compileHint.ts";
import { licenses } from "./src/build/licenses.ts";
import { pageHead, sealPage } from "./src/build/page.ts";
import { python } from "./src/build/python.ts";
import { site as text } from "./src/i18n/en/site.ts";

const TYPEFACE = "@fontsource-variable/figtree";

const web = (): ViteUserConfig => ({
  base: "./",
  plugins: [
    react(),
    pageHead({ oneFile: false }),
    python(),
    compileHint(),
    licenses([
      TYPEFACE,
      "pyodide",
      "workbox-core",
      "workbox-precaching",
      "workbox-routing",
      "workbox-strategies",
    ]),
    VitePWA({
      filename: "offline.js",
      registerType: "prompt",
      injectRegister: false,
      includeAssets: "icon.svg",
      workbox: {
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        globPatterns: ["**/*.{js,css,html,woff2}"],
        // Python stores itself, at the first Run.
        globIgnores: ["python/**"],
        // Every link is the one page with a query.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
      manifest: {
        name: text.title,
        short_name: text.name,
        description: text.description,
        theme_color: "#fbf8f1",
        background_color: "#fbf8f1",
        icons: [
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "any maskable" },
        ],
      },
    }),
    sealPage("index.html", { oneFile: false }),
  ],
  build: {
    outDir: "dist/web",
    modulePreload: { polyfill: false },
  },
  test: {
    include: ["tests/{unit,cli}/**/*.test.{ts,tsx}"],
    setupFiles: "tests/unit/support/setup.ts",
    testTimeout: 60_000,
    maxWorkers: "100%",
  },
});

// From `file://`, no other file loads: neither a module nor a worker.
const oneFile = (): ViteUserConfig => ({
  publicDir: false,
  plugins: [
    react(),
    pageHead({ oneFile: true }),
    VitePWA({ disable: true }),
    viteSingleFile(),
    licenses([TYPEFACE], "hanoi.html"),
    sealPage("hanoi.html", { oneFile: true }),
  ],
  resolve: { alias: [{ find: /\?worker$/, replacement: "?worker&inline" }] },
  build: { outDir: "dist", emptyOutDir: false, modulePreload: false },
});

const cli = (): ViteUserConfig => ({
  publicDir: false,
  build: {
    ssr: "src/cli/main.ts",
    outDir: "dist/cli",
    target: "node20",
    rolldownOptions: { output: { entryFileNames: "hanoi.js" } },
  },
});

export default defineConfig(({ mode }) => (mode === "cli" ? cli() : mode === "one-file" ? oneFile() : web()));
