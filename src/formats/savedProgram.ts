import * as v from "valibot";
import type { Result } from "./result";
import { makeVersioned, parseVersioned, type SaveFault } from "./versioned";

export function makeSavedProgram(source: string): string {
  return makeVersioned({ source });
}

export function parseSavedProgram(text: string): Result<{ source: string }, SaveFault> {
  return parseVersioned(text, v.object({ source: v.string() }));
}
