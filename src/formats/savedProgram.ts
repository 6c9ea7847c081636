import * as v from "valibot";
import type { Result } from "./result";
import { makeVersioned, parseVersioned, type SaveFault } from "./versioned";

export function makeSavedProgram(source: string): string {
  return makeVersioned({ source });
}

export function parseSavedProgram(text: string): Result<string, SaveFault> {
  return parseVersioned(
    text,
    v.pipe(
      v.object({ source: v.string() }),
      v.transform(({ source }) => source),
    ),
  );
}
