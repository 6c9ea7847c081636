/**
 * Where an execution of a student's program is stopped. The moves of 16 disks fit. Once a program has reached
 * a limit, its other executions get less time, so that an endless one is tried with every count within 15 seconds.
 */
export const PROGRAM_LIMITS = {
  seconds: 6,
  laterSeconds: 1,
  lines: 100_000,
  characters: 5_000_000,
  megabytes: 512,
} as const;

/** What Code opens. A notebook is larger than its program, since it holds its pictures too. */
export const FILE_LIMITS = {
  kilobytes: 200,
  notebookMegabytes: 20,
  /** Of all that is opened at once, and again of all that is unpacked from it. */
  totalMegabytes: 500,
  /** Of a class. */
  count: 2000,
  /** Zips within zips, with the outermost. */
  nesting: 4,
} as const;
