/** Where an execution of a student's program is stopped. The moves of 16 disks fit. */
export const PROGRAM_LIMITS = { seconds: 10, lines: 100_000, characters: 5_000_000, megabytes: 512 } as const;

/** What Code opens: the size of a program, and how many are marked at once. */
export const FILE_LIMITS = { kilobytes: 200, count: 500 } as const;
