import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig } from "eslint/config";
import { readdirSync } from "node:fs";
import tseslint from "typescript-eslint";

// A folder imports only from those before it. See docs/architecture.md.
const PURE = ["engine", "game", "formats", "checker", "state", "i18n"];
const LAYERS = [...PURE, "workers", "store", "ui", "features", "app", "cli", "build"];
const FEATURES = readdirSync(new URL("src/features", import.meta.url));

const after = (layer) => LAYERS.slice(LAYERS.indexOf(layer) + 1);
const folders = (names) => ({
  regex: `^(\\.\\./)+(${names.join("|")})(/|$)`,
  message: "This folder may not import that one: see docs/architecture.md.",
});
const NODE = { regex: "^node:", message: "Only src/cli and src/build use Node." };
const REACT = { regex: "^(react|zustand|lucide-react)", message: "This folder is free of React." };
const DND_KIT = { regex: "^@dnd-kit/", message: "Only features/board uses dnd-kit." };

const forbid = (folder, ...patterns) => ({
  files: [`src/${folder}/**`],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});
const forbidGlobals = (names, ...globals) => ({
  files: names.map((name) => `src/${name}/**`),
  rules: { "no-restricted-globals": ["error", ...globals] },
});
const DOM_GLOBALS = ["window", "document", "navigator", "location", "localStorage", "sessionStorage", "self"];

export default defineConfig(
  { ignores: ["dist", "test-results"] },
  js.configs.recommended,
  { linterOptions: { noInlineConfig: true } },
  {
    files: ["src/**/*.{ts,tsx}", "vite.config.ts"],
    extends: [tseslint.configs.strictTypeChecked, reactHooks.configs.flat.recommended],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": [
        "error",
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
    },
  },
  {
    files: ["tests/**/*.{js,ts,tsx}", "*.js"],
    extends: [tseslint.configs.recommended],
    // These files run in Node and, in part, in the page, so they use the globals of both.
    rules: { "no-undef": "off" },
  },
  ...PURE.map((layer) => forbid(layer, folders(after(layer)), NODE, REACT, DND_KIT)),
  forbid("i18n", folders(after("i18n")), NODE, REACT, DND_KIT, {
    regex: "/checker/(?!report$)",
    message: "The catalogs know only the checker's report.",
  }),
  forbid("workers", folders(after("workers")), NODE, REACT, DND_KIT),
  forbid("store", folders(after("store")), NODE, DND_KIT),
  forbid("ui", folders(["store", "workers", ...after("ui")]), NODE, DND_KIT),
  ...FEATURES.map((feature) =>
    forbid(
      `features/${feature}`,
      folders(after("features")),
      { ...folders(["features", ...FEATURES]), message: "Features do not import each other." },
      NODE,
      ...(feature === "board" ? [] : [DND_KIT]),
    ),
  ),
  forbid("app", folders(after("app")), NODE, DND_KIT),
  forbid("build", folders(after("i18n")), REACT, DND_KIT),
  forbid("cli", folders(after("i18n").filter((layer) => layer !== "cli")), REACT, DND_KIT),
  forbidGlobals(PURE, ...DOM_GLOBALS, "process", "Buffer"),
  forbidGlobals(["cli"], ...DOM_GLOBALS),
);
