/** Where a run of a student's program is stopped. The moves of 16 disks fit. */
export const PROGRAM_LIMITS = { seconds: 10, lines: 100_000, characters: 5_000_000 } as const;
