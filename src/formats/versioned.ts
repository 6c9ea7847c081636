import * as v from "valibot";
import type { Score } from "../game/game";
import { fail, ok, type Result } from "./result";

const SAVE_VERSION = 1;

export type SaveFault = "corrupt" | "newer";

/** JSON numbers are exact only to 2⁵³, so counts are strings of digits. */
export const CountSchema = v.pipe(
  v.string(),
  v.regex(/^\d{1,40}$/),
  v.transform((digits) => BigInt(digits)),
);
export const WholeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const ScoreSchema: v.GenericSchema<unknown, Score> = v.object({
  moves: CountSchema,
  time: WholeSchema,
  undos: WholeSchema,
});

const OptionalText = v.optional(v.string());
export const PuzzleSchema = v.object({
  disks: v.string(),
  pegs: OptionalText,
  rules: OptionalText,
  from: OptionalText,
  to: OptionalText,
});

export function makeVersioned(fields: object): string {
  return JSON.stringify({ version: SAVE_VERSION, ...fields }, (_, value: unknown) =>
    typeof value === "bigint" ? String(value) : value,
  );
}

export function parseVersioned<Value>(
  text: string,
  schema: v.GenericSchema<unknown, Value>,
): Result<Value, SaveFault> {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return fail("corrupt");
  }
  if (!v.is(v.object({ version: v.number() }), json)) return fail("corrupt");
  if (json.version !== SAVE_VERSION) return fail(json.version > SAVE_VERSION ? "newer" : "corrupt");
  const parsed = v.safeParse(schema, json);
  return parsed.success ? ok(parsed.output) : fail("corrupt");
}
