import { buildTable } from "../engine/buildTable";
import type { TableSpec } from "../engine/table";

/** Progress from 0 to 1, and at last the table. */
export type TableReply = number | Uint16Array;

const PROGRESS_STEP = 0.02;

self.onmessage = ({ data }: MessageEvent<TableSpec>): void => {
  let reported = 0;
  const table = buildTable(data, (fraction) => {
    if (fraction - reported < PROGRESS_STEP) return;
    reported = fraction;
    self.postMessage(fraction);
  });
  self.postMessage(table, { transfer: [table.buffer] });
};
