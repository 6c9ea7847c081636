import * as v from "valibot";
import { isDay } from "../game/day";
import { parsePuzzle } from "./puzzle";
import { fail, ok, type Result } from "./result";

/** Version 2 only adds fields, so one schema reads both. A field that a reader may ignore does not raise it. */
const SAVE_VERSION = 2;

export type SaveFault = "corrupt" | "newer";

/** JSON numbers are exact only to 2⁵³, so counts are strings of digits. */
export const CountSchema = v.pipe(
  v.string(),
  v.regex(/^\d{1,40}$/),
  v.transform((digits) => BigInt(digits)),
);
export const WholeSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970, within the years of four digits. */
export const MomentSchema = v.pipe(WholeSchema, v.maxValue(Date.UTC(9999, 0)));
export const DaySchema = v.pipe(v.string(), v.check(isDay));
export const ScoreSchema = v.object({
  moves: CountSchema,
  time: WholeSchema,
  undos: WholeSchema,
});

/** A last step for a schema, which refuses the value by returning nothing. */
export function refined<Input, Output>(
  refine: (input: Input) => Output | undefined,
): v.RawTransformAction<Input, Output> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const output = refine(dataset.value);
    if (output === undefined) addIssue();
    return output ?? NEVER;
  });
}

const OptionalText = v.optional(v.string());
export const PuzzleSchema = v.pipe(
  v.object({
    disks: v.string(),
    pegs: OptionalText,
    rules: OptionalText,
    from: OptionalText,
    to: OptionalText,
  }),
  refined((settings) => {
    const puzzle = parsePuzzle(settings);
    return puzzle.ok ? puzzle.value : undefined;
  }),
);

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
  if (!v.is(v.object({ version: v.pipe(WholeSchema, v.minValue(1)) }), json)) return fail("corrupt");
  if (json.version > SAVE_VERSION) return fail("newer");
  const parsed = v.safeParse(schema, json);
  return parsed.success ? ok(parsed.output) : fail("corrupt");
}
