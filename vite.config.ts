import { defineConfig } from "vitest/config";

export default defineConfig(({ mode }) =>
  mode === "cli"
    ? {
        publicDir: false,
        build: {
          ssr: "src/cli/main.ts",
          outDir: "dist/cli",
          target: "node20",
          rolldownOptions: { output: { entryFileNames: "hanoi.js" } },
        },
      }
    : {
        test: {
          include: ["tests/{unit,cli}/**/*.test.{ts,tsx}"],
          setupFiles: "tests/unit/support/setup.ts",
          testTimeout: 60_000,
        },
      },
);
