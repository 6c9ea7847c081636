import { useMemo, useState, type MouseEvent, type ReactNode } from "react";
import { tower, type Position } from "../../engine/position";
import { makePosition, pegLetter } from "../../formats/notation";
import { keyOf, neighbours, type Line, type MapView } from "../../game/map";
import { isPlayable } from "../../state/queries";
import { useDeferredState } from "../../store/deferred";
import { dispatch } from "../../store/store";
import { useText } from "../../store/text";
import layout from "../../ui/layout.module.css";
import { Picture } from "../../ui/Picture";
import { linePath, nearest, pointOf, SIDE, type Point } from "./drawing";
import styles from "./Map.module.css";

/** How far from a position a pointer may be, and still mean it. */
const REACH = 22;
/** On a crowded map, a tap this near to a neighbour means that one, even if another position is nearer. */
const NEIGHBOUR_REACH = 9;
/** Room for the corners' names; or for the lines that leave a neighbourhood. */
const VIEW_BOXES = { whole: "-24 -26 348 314", close: "-48 -46 396 352" };

interface TriangleProps {
  view: MapView;
  /** How many of the smallest disks the view leaves out. */
  hidden: number;
  label: string;
  captioned: boolean;
  /** Whether the corners are the three towers. */
  corners?: boolean;
  played: readonly Line[];
  wayOn: readonly Line[];
}

function pointerPoint({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
}

export function Triangle({
  view,
  hidden,
  label,
  captioned,
  corners,
  played,
  wayOn,
}: TriangleProps): ReactNode {
  const text = useText("panels").map;
  const { puzzle } = useDeferredState().game;
  const { position } = useDeferredState();
  const playable = isPlayable(useDeferredState());
  const [pointed, setPointed] = useState<string>();
  const grid = useMemo(() => linePath(view, view.lines, puzzle.rules === "cyclic"), [view, puzzle.rules]);

  const shownKey = (whole: Position): string => keyOf(whole.slice(hidden));
  const moves = playable && hidden === 0 ? neighbours(puzzle, position) : new Map<string, never>();
  const towers = corners
    ? [0, 1, 2].map((peg) => [shownKey(tower(position.length, peg)), pegLetter(peg)] as const)
    : [];
  const names = new Map([
    ...towers,
    [shownKey(puzzle.start), text.start],
    [shownKey(puzzle.goal), text.goal],
  ]);
  const preview = pointed === undefined ? undefined : view.places.get(pointed);

  function keyAt(event: MouseEvent<SVGSVGElement>): string | undefined {
    const point = pointerPoint(event);
    return (
      nearest(view, moves.keys(), point, NEIGHBOUR_REACH) ?? nearest(view, view.places.keys(), point, REACH)
    );
  }

  function choose(key: string | undefined): void {
    const move = key === undefined ? undefined : moves.get(key);
    if (move) dispatch({ kind: "move", move });
    setPointed(move ? undefined : key);
  }

  function dot(key: string, className: string | undefined, radius: number): ReactNode {
    const place = view.places.get(key);
    return (
      place && (
        <circle key={key} className={className} cx={pointOf(place).x} cy={pointOf(place).y} r={radius} />
      )
    );
  }

  return (
    <figure className={styles.map}>
      {captioned && <figcaption className={layout.note}>{label}</figcaption>}
      <svg
        viewBox={corners ? VIEW_BOXES.whole : VIEW_BOXES.close}
        role="img"
        aria-label={label}
        data-choosable={pointed !== undefined && moves.has(pointed)}
        onPointerMove={(event) => setPointed(keyAt(event))}
        onPointerLeave={({ pointerType }) => pointerType !== "touch" && setPointed(undefined)}
        onClick={(event) => choose(keyAt(event))}
      >
        <path className={styles.grid} d={grid} />
        <path className={styles.played} d={linePath(view, played)} />
        <path className={styles.way} d={linePath(view, wayOn)} />
        {[puzzle.start, puzzle.goal].map((end, index) => (
          <g key={index}>{dot(shownKey(end), styles.end, 3)}</g>
        ))}
        {Array.from(moves.keys(), (key) =>
          dot(key, styles.neighbour, Math.min(4.5, (view.spacing * SIDE) / 3)),
        )}
        {dot(shownKey(position), styles.here, Math.min(7, 3 + (view.spacing * SIDE) / 6))}
        {pointed !== undefined && dot(pointed, styles.pointed, 9)}
        {Array.from(names, ([key, name]) => {
          const place = view.places.get(key);
          if (!place) return null;
          const { x, y } = pointOf(place);
          return (
            <text key={key} x={x} y={y + (y > SIDE * 0.85 ? 22 : -12)}>
              {name}
            </text>
          );
        })}
      </svg>
      {preview && (
        <div className={styles.preview} data-testid="preview">
          <Picture position={preview.position} pegs={3} />
          {preview.position.length < 13 && makePosition(preview.position)}
        </div>
      )}
    </figure>
  );
}
