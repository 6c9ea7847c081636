import type { PuzzleSettings } from "../formats/puzzle";
import { answersFor, type Assignment } from "./assignment";
import { isAtLimit, type Execution, type ExecutionRequest, type GivenCall } from "./execution";
import type { Judged, OutputRequest } from "./judge";
import { PROGRAM_LIMITS } from "./limits";
import { outputLines, printedIn, questionsIn } from "./trace";
import type { Reading, Transcript } from "./trial";

/** All that marking needs of the world. */
export interface Examiner {
  readonly execute: (request: ExecutionRequest) => Promise<Execution>;
  readonly judge: (request: OutputRequest) => Promise<Judged | undefined>;
  readonly signal: AbortSignal;
}

/** One program under examination. */
export interface Examination {
  readonly assignment: Assignment;
  /** Nothing is executed twice, so a look at a count also serves as its trial. */
  readonly run: (disks: number, call?: GivenCall) => Promise<Transcript>;
  readonly read: (
    transcript: Transcript,
    puzzle: PuzzleSettings,
    names?: readonly string[],
  ) => Promise<Reading>;
}

export function examine(source: string, assignment: Assignment, examiner: Examiner): Examination {
  const transcripts = new Map<string, Transcript>();
  let seconds: number = PROGRAM_LIMITS.seconds;

  async function run(disks: number, call?: GivenCall): Promise<Transcript> {
    const answers = answersFor(assignment, disks);
    const key = JSON.stringify([answers, call]);
    const known = transcripts.get(key);
    if (known) return known;
    const { writes, ...execution } = await examiner.execute({ source, answers, seconds, call });
    if (isAtLimit(execution)) seconds = PROGRAM_LIMITS.laterSeconds;
    const transcript = { ...execution, output: outputLines(writes), questions: questionsIn(writes) };
    transcripts.set(key, transcript);
    return transcript;
  }

  const read: Examination["read"] = async (transcript, puzzle, pegNames) => {
    const printed = printedIn(transcript.output);
    const isSilent = !(printed.stdout + printed.stderr + printed.returned).trim();
    return {
      ...transcript,
      judged: isSilent ? undefined : await examiner.judge({ printed, puzzle, pegNames }),
    };
  };

  return { assignment, run, read };
}
