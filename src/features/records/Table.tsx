import type { ReactNode } from "react";
import { range, towerPeg } from "../../engine/position";
import { maxScrambledDisks } from "../../engine/puzzle";
import { makeEndpoint } from "../../formats/notation";
import type { RecordTable } from "../../formats/recordTables";
import { stopwatch } from "../../i18n/format";
import { useText } from "../../store/text";

const FEWEST_ROWS = 5;

/** A tower has a row for each count up to the next one to try, so that a class sees what is left to fill in. */
function diskCounts({ puzzle, records }: RecordTable): number[] {
  const { start, goal, pegs } = puzzle;
  if (towerPeg(start) === undefined || towerPeg(goal) === undefined) return [start.length];
  const next = (records.at(-1)?.puzzle.start.length ?? 0) + 1;
  return range(Math.min(maxScrambledDisks(pegs), Math.max(FEWEST_ROWS, next))).map((index) => index + 1);
}

export function Table({ table }: { table: RecordTable }): ReactNode {
  const text = useText("panels").records;
  const { format, layout } = useText("game");
  const { puzzle, records } = table;
  const cell = (value: string | undefined, undos = 0): ReactNode => (
    <td>
      {value ?? "–"} {value && <small>{text.undos(undos)}</small>}
    </td>
  );
  return (
    <table>
      <caption>{text.caption(layout(puzzle), makeEndpoint(puzzle.start), makeEndpoint(puzzle.goal))}</caption>
      <thead>
        <tr>
          <th scope="col">{text.columns.disks}</th>
          <th scope="col">{text.columns.moves}</th>
          <th scope="col">{text.time}</th>
        </tr>
      </thead>
      <tbody>
        {diskCounts(table).map((disks) => {
          const { fewest, fastest } = records.find((record) => record.puzzle.start.length === disks) ?? {};
          return (
            <tr key={disks}>
              <th scope="row">{disks}</th>
              {cell(fewest && format.number(fewest.moves), fewest?.undos)}
              {cell(fastest && stopwatch(fastest.time), fastest?.undos)}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
