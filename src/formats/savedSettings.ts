import * as v from "valibot";
import { TOP_SPEED } from "../game/pace";
import { LANGUAGES, SHOW_MODES, THEMES, type Settings } from "../game/settings";
import type { Result } from "./result";
import { makeVersioned, parseVersioned, WholeSchema, type SaveFault } from "./versioned";

const SettingsSchema = v.object({
  lang: v.optional(v.picklist(LANGUAGES)),
  show: v.picklist(SHOW_MODES),
  theme: v.picklist(THEMES),
  shortcuts: v.boolean(),
  sound: v.optional(v.boolean(), true),
  speed: v.pipe(WholeSchema, v.maxValue(TOP_SPEED)),
});

export function makeSavedSettings(settings: Settings): string {
  return makeVersioned(settings);
}

export function parseSavedSettings(text: string): Result<Settings, SaveFault> {
  return parseVersioned(text, SettingsSchema);
}
