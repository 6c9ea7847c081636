import * as v from "valibot";
import type { Run } from "../game/game";
import { makePuzzle } from "./puzzle";
import type { Result } from "./result";
import { parseVersioned, PuzzleSchema, ScoreSchema, type SaveFault } from "./versioned";

const Version1Schema = v.pipe(
  v.object({
    records: v.array(v.object({ puzzle: PuzzleSchema, fewest: ScoreSchema, fastest: ScoreSchema })),
  }),
  v.transform(({ records }) =>
    records.flatMap(({ puzzle, fewest, fastest }) =>
      [fewest, fastest].map((score): Run => {
        const id = [...Object.entries(makePuzzle(puzzle)).flat(), ...Object.values(score)].join("-");
        return { id, clearedAt: 0, puzzle, ...score };
      }),
    ),
  ),
);

/** Version 1 kept each puzzle's two best scores. Where they are one game's, they get one id. */
export function parseVersion1Records(text: string): Result<Run[], SaveFault> {
  return parseVersioned(text, Version1Schema);
}
