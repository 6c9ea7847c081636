import * as v from "valibot";
import type { Result } from "./result";
import { makeVersioned, parseVersioned, type SaveFault } from "./versioned";

/** `name` is that of the file that it came from. */
const ProgramSchema = v.object({ source: v.string(), name: v.optional(v.string()) });
const SavedSchema = v.object({
  ...ProgramSchema.entries,
  isAsOpened: v.optional(v.boolean()),
  replaced: v.optional(ProgramSchema),
});

export type SavedProgram = v.InferOutput<typeof SavedSchema>;

export const makeSavedProgram = (program: SavedProgram): string => makeVersioned(program);

export function parseSavedProgram(text: string): Result<SavedProgram, SaveFault> {
  return parseVersioned(text, SavedSchema);
}
