import { benchChecker } from "./checker.js";
import { benchCode } from "./code.js";
import { benchInput, benchPanels } from "./input.js";
import { benchLoading } from "./loading.js";
import { benchSmoothness } from "./smoothness.js";
import { setStage } from "./stage.js";
import { benchTerminal } from "./terminal.js";

const GROUPS = {
  loading: benchLoading,
  input: benchInput,
  panels: benchPanels,
  smoothness: benchSmoothness,
  code: benchCode,
  terminal: benchTerminal,
  checker: benchChecker,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(GROUPS);
if (chosen.some((name) => !(name in GROUPS)))
  throw new Error(`The groups are ${Object.keys(GROUPS).join(", ")}.`);

const figure = (value, unit) => `${Number(value.toFixed(2))} ${unit}`.padEnd(10);
const stage = await setStage();
try {
  for (const group of chosen) {
    for await (const { name, value, unit, limit, baseline } of await GROUPS[group](stage)) {
      const against = baseline ? `baseline ${baseline.toFixed(1)} ms` : "";
      console.log(
        value <= limit ? "ok  " : "OVER",
        name.padEnd(56),
        figure(value, unit),
        "limit",
        figure(limit, unit),
        against,
      );
      if (value > limit) process.exitCode = 1;
    }
  }
} finally {
  await stage.close();
}
