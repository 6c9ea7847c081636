import { ChartSpline } from "lucide-react";
import type { ReactNode } from "react";
import { range } from "../../engine/position";
import { isTowerToTower, maxDisks, samePuzzle, type Puzzle } from "../../engine/puzzle";
import { makeEndpoint } from "../../formats/notation";
import type { RecordTable } from "../../formats/recordTables";
import type { Run } from "../../game/game";
import { levelOf } from "../../game/levels";
import type { PuzzleRecord } from "../../game/runs";
import type { NamesText } from "../../i18n/en/names";
import type { RecordsText } from "../../i18n/en/records";
import { stopwatch } from "../../i18n/format";
import { fullNameOf } from "../../i18n/subject";
import { usePartText } from "../../store/partText";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";

const FEWEST_ROWS = 5;

interface Selection {
  shown?: PuzzleRecord;
  onShow: (puzzle: Puzzle) => void;
}

function Row({
  name,
  record,
  shown,
  onShow,
}: Selection & { name: string; record?: PuzzleRecord }): ReactNode {
  const [text, names, format] = [usePartText("records"), useText("names"), useText("format")];
  const cell = (value: string | undefined, run: Run | undefined): ReactNode => (
    <td>
      {value ?? "–"} {run && run.moves !== record?.fewest.moves && <small>{text.inMoves(run.moves)}</small>}{" "}
      {!!run?.undos && <small>{text.undos(run.undos)}</small>}
    </td>
  );
  return (
    <tr>
      <th scope="row">{name}</th>
      {cell(record && format.number(record.fewest.moves), record?.fewest)}
      {cell(record && stopwatch(record.fastest.time, true), record?.fastest)}
      <td>
        {record && (
          <Button
            icon={ChartSpline}
            iconOnly
            label={text.showRuns(fullNameOf(record, names))}
            aria-pressed={shown && samePuzzle(shown.puzzle, record.puzzle)}
            onClick={() => onShow(record.puzzle)}
          />
        )}
      </td>
    </tr>
  );
}

/** A tower has a row for each count up to the next one to try, so that a class sees what is left to fill in. */
function diskCounts({ puzzle, records }: RecordTable): number[] {
  if (!isTowerToTower(puzzle)) return records.length > 0 ? [puzzle.start.length] : [];
  const next = (records.at(-1)?.puzzle.start.length ?? 0) + 1;
  return range(Math.min(maxDisks(puzzle), Math.max(FEWEST_ROWS, next))).map((index) => index + 1);
}

/** Towers of any height share a table. Any other has one puzzle, which may be a level, and then has a name. */
function captionOf(table: RecordTable, text: RecordsText, names: NamesText): string {
  const { puzzle, daily } = table;
  if (daily) return names.daily;
  if (!isTowerToTower(puzzle) && levelOf(table)) return fullNameOf(table, names);
  return text.caption(names.layout(puzzle), makeEndpoint(puzzle.start), makeEndpoint(puzzle.goal));
}

export function Table({ table, ...selection }: Selection & { table: RecordTable }): ReactNode {
  const [text, names] = [usePartText("records"), useText("names")];
  const { daily, records } = table;
  const rows = daily
    ? records.map((record) => ({ name: names.day(record.daily ?? daily), record }))
    : diskCounts(table).map((disks) => ({
        name: String(disks),
        record: records.find((record) => record.puzzle.start.length === disks),
      }));
  return (
    rows.length > 0 && (
      <table>
        <caption>{captionOf(table, text, names)}</caption>
        <thead>
          <tr>
            <th scope="col">{daily ? text.date : text.columns.disks}</th>
            <th scope="col">{text.moves}</th>
            <th scope="col">{text.time}</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row key={row.record?.fewest.id ?? row.name} {...row} {...selection} />
          ))}
        </tbody>
      </table>
    )
  );
}
