import * as v from "valibot";
import type { Puzzle } from "../engine/puzzle";
import { recurrenceSolver } from "../engine/recurrence";
import { readClock } from "../game/clock";
import { endsAtGoal, type Game } from "../game/game";
import {
  appendMoves,
  appendLeg,
  emptyTimeline,
  legalCount,
  positionAt,
  type Timeline,
} from "../game/timeline";
import { makePuzzle } from "./puzzle";
import type { Result } from "./result";
import {
  CountSchema,
  DaySchema,
  makeVersioned,
  MomentSchema,
  parseVersioned,
  PuzzleSchema,
  refined,
  ScoreSchema,
  WholeSchema,
  type SaveFault,
} from "./versioned";

const SegmentSchema = v.object({
  moves: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-z]+$/))),
  run: v.optional(CountSchema),
});

const FieldsSchema = v.object({
  id: v.string(),
  playedAt: MomentSchema,
  elapsed: WholeSchema,
  puzzle: PuzzleSchema,
  daily: v.optional(DaySchema),
  begunOn: v.optional(DaySchema),
  imported: v.optional(v.boolean()),
  segments: v.array(SegmentSchema),
  cursor: CountSchema,
  furthest: v.optional(CountSchema),
  undos: WholeSchema,
  assisted: v.boolean(),
  givenUp: v.optional(v.boolean()),
  coached: v.optional(v.boolean()),
  rival: v.optional(v.object({ moves: CountSchema, time: WholeSchema })),
  origin: v.optional(v.object({ id: v.string(), move: v.pipe(CountSchema, v.minValue(1n)) })),
  result: v.optional(ScoreSchema),
});

/** The timeline with one more saved segment, or undefined when the engine refuses it. */
function extend(
  puzzle: Puzzle,
  timeline: Timeline,
  { moves, run }: v.InferOutput<typeof SegmentSchema>,
): Timeline | undefined {
  const position = positionAt(timeline, timeline.length);
  if (moves)
    return legalCount(puzzle, position, moves) === moves.length ? appendMoves(timeline, moves) : undefined;
  if (!run || puzzle.pegs !== 3) return undefined;
  const { leg } = recurrenceSolver(puzzle.rules, puzzle.goal).pathFrom(position);
  return run <= leg.length ? appendLeg(timeline, leg, run) : undefined;
}

/** A save is replayed in full before it is believed. */
function replayed({ segments, elapsed, ...fields }: v.InferOutput<typeof FieldsSchema>): Game | undefined {
  const timeline = segments.reduce<Timeline | undefined>(
    (soFar, segment) => soFar && extend(fields.puzzle, soFar, segment),
    emptyTimeline(fields.puzzle.start),
  );
  if (!timeline || [fields.cursor, fields.furthest ?? 0n].some((count) => count > timeline.length))
    return undefined;
  const game = { ...fields, timeline, clock: { elapsed } };
  // In version 1 a cleared game could be played on another way. Its result is in the records already.
  const playedOn = game.result && (game.result.moves !== timeline.length || !endsAtGoal(game));
  return playedOn ? { ...game, result: undefined, assisted: true } : game;
}

export const GameSchema = v.pipe(FieldsSchema, refined(replayed));

export function gameFields({ puzzle, timeline, clock, ...fields }: Game, now: number): object {
  return {
    ...fields,
    elapsed: Math.ceil(readClock(clock, now)),
    puzzle: makePuzzle(puzzle),
    segments: timeline.segments.map((segment) =>
      segment.kind === "leg" ? { run: segment.length } : { moves: segment.packed },
    ),
  };
}

export function makeSavedGame(game: Game, now: number): string {
  return makeVersioned(gameFields(game, now));
}

export function parseSavedGame(text: string): Result<Game, SaveFault> {
  return parseVersioned(text, GameSchema);
}
