import * as v from "valibot";
import type { Puzzle } from "../engine/puzzle";
import { recurrenceSolver } from "../engine/recurrence";
import { refusal } from "../engine/rules";
import { readClock } from "../game/clock";
import type { Game } from "../game/game";
import {
  appendMoves,
  appendRun,
  emptyTimeline,
  positionAt,
  unpackMove,
  type Timeline,
} from "../game/timeline";
import { makePuzzle, parsePuzzle } from "./puzzle";
import { fail, ok, type Result } from "./result";
import {
  CountSchema,
  makeVersioned,
  parseVersioned,
  PuzzleSchema,
  ScoreSchema,
  WholeSchema,
  type SaveFault,
} from "./versioned";

const SegmentSchema = v.object({
  moves: v.optional(v.pipe(v.string(), v.regex(/^[0-9a-z]+$/))),
  run: v.optional(CountSchema),
});

const GameSchema = v.object({
  playedAt: WholeSchema,
  elapsed: WholeSchema,
  id: v.string(),
  puzzle: PuzzleSchema,
  segments: v.array(SegmentSchema),
  cursor: CountSchema,
  undos: WholeSchema,
  assisted: v.boolean(),
  result: v.optional(ScoreSchema),
});

export function makeSavedGame(game: Game, now: number): string {
  const { playedAt, id, cursor, undos, assisted, result } = game;
  return makeVersioned({
    playedAt,
    elapsed: Math.ceil(readClock(game.clock, now)),
    id,
    puzzle: makePuzzle(game.puzzle),
    segments: game.timeline.segments.map((segment) =>
      segment.kind === "run" ? { run: segment.length } : { moves: segment.packed },
    ),
    cursor,
    undos,
    assisted,
    result,
  });
}

/** Whether two saves differ in nothing but their times. */
export function sameProgress(a: string, b: string): boolean {
  const untimed = (text: string): string => text.replace(/"playedAt":\d+,"elapsed":\d+,/, "");
  return a === b || untimed(a) === untimed(b);
}

/** The timeline with one more saved segment, or undefined when the engine refuses it. */
function extend(
  puzzle: Puzzle,
  timeline: Timeline,
  { moves, run }: v.InferOutput<typeof SegmentSchema>,
): Timeline | undefined {
  const position = [...positionAt(timeline, timeline.length)];
  if (moves === undefined) {
    if (!run || puzzle.pegs !== 3) return undefined;
    const path = recurrenceSolver(puzzle.rules, puzzle.goal).pathFrom(position);
    return run <= path.length ? appendRun(timeline, path, run) : undefined;
  }
  for (let index = 0; index < moves.length; index++) {
    const move = unpackMove(moves, index);
    if (move.to >= puzzle.pegs || refusal(puzzle, position, move)) return undefined;
    position[position.indexOf(move.from)] = move.to;
  }
  return appendMoves(timeline, moves);
}

/** A save is replayed in full before it is believed. */
export function parseSavedGame(text: string): Result<Game, SaveFault> {
  const saved = parseVersioned(text, GameSchema);
  if (!saved.ok) return saved;
  const { segments, elapsed, ...fields } = saved.value;
  const puzzle = parsePuzzle(fields.puzzle);
  if (!puzzle.ok) return fail("corrupt");
  const timeline = segments.reduce<Timeline | undefined>(
    (soFar, segment) => soFar && extend(puzzle.value, soFar, segment),
    emptyTimeline(puzzle.value.start),
  );
  if (!timeline || fields.cursor > timeline.length) return fail("corrupt");
  return ok({ ...fields, puzzle: puzzle.value, timeline, clock: { elapsed } });
}
