import type { Result } from "../../formats/result";

/** Why a file gives no program. */
export const FILE_FAULTS = [
  "not-python",
  "too-large",
  "not-text",
  "bad-notebook",
  "bad-zip",
  "too-deep",
  "cannot-open",
] as const;
export type FileFault = (typeof FILE_FAULTS)[number];

/** A file that has not been read yet: on the disk, or in a zip. */
export interface Upload {
  readonly path: string;
  readonly size: number;
  readonly read: () => Promise<Uint8Array>;
}

export interface HandedIn {
  /** Inside its zip or folder. */
  readonly path: string;
  readonly source: Result<string, FileFault>;
}

/** Why nothing was opened. */
export type Refusal =
  | { readonly kind: "file"; readonly path: string; readonly fault: FileFault }
  | { readonly kind: "too-many" | "too-much" | "empty" };
