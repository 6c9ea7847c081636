import { Fragment, useMemo, useState, type MouseEvent, type ReactNode } from "react";
import { tower, type Position } from "../../engine/position";
import { makePosition, pegLetter } from "../../formats/notation";
import { keyOf, neighbours, type Line, type MapView } from "../../game/map";
import { isPlayable } from "../../state/queries";
import { usePartText } from "../../store/partText";
import { dispatch, useStore } from "../../store/store";
import layout from "../../ui/layout.module.css";
import { Picture } from "../../ui/Picture";
import { linePath, nearest, pointOf, SIDE, viewBox, type Point } from "./drawing";
import styles from "./Map.module.css";

interface TriangleProps {
  /** An overview stands beside a close-up, and is not played on. */
  kind: "whole" | "overview" | "close-up";
  view: MapView;
  /** How many of the smallest disks the view leaves out. */
  hidden: number;
  label: string;
  played: readonly Line[];
  way: readonly Line[];
}

function pointerPoint({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
}

export function Triangle({ kind, view, hidden, label, played, way }: TriangleProps): ReactNode {
  const text = usePartText("map");
  const position = useStore((state) => state.position);
  const puzzle = useStore(({ game }) => game.puzzle);
  const playable = useStore(isPlayable);
  const [pointed, setPointed] = useState<string>();
  const grid = useMemo(() => linePath(view, view.lines, puzzle.rules === "cyclic"), [view, puzzle.rules]);

  const shownKey = (whole: Position): string => keyOf(whole.slice(hidden));
  const moves = playable && kind !== "overview" ? neighbours(puzzle, position) : new Map<string, never>();
  const towers =
    kind !== "close-up"
      ? [0, 1, 2].map((peg) => [shownKey(tower(position.length, peg)), pegLetter(peg)] as const)
      : [];
  const names = new Map([
    ...towers,
    [shownKey(puzzle.start), text.start],
    [shownKey(puzzle.goal), text.goal],
  ]);
  const preview = pointed === undefined ? undefined : view.places.get(pointed);

  const keyAt = (event: MouseEvent<SVGSVGElement>): string | undefined => nearest(view, pointerPoint(event));
  const radius = Math.max(3, Math.min(14, (view.spacing * SIDE) / 7));

  function choose(key: string | undefined): void {
    const move = key === undefined ? undefined : moves.get(key);
    if (move) dispatch({ kind: "move", move });
    setPointed(move ? undefined : key);
  }

  function dot(key: string, className: string | undefined, r: number): ReactNode {
    const place = view.places.get(key);
    return place && <circle className={className} cx={pointOf(place).x} cy={pointOf(place).y} r={r} />;
  }

  return (
    <figure className={styles.map} data-kind={kind}>
      {kind !== "whole" && <figcaption className={layout.note}>{label}</figcaption>}
      <svg
        viewBox={viewBox(view, kind === "close-up")}
        role="img"
        aria-label={label}
        data-single
        data-choosable={pointed !== undefined && moves.has(pointed)}
        onPointerMove={(event) => setPointed(keyAt(event))}
        onPointerLeave={({ pointerType }) => pointerType !== "touch" && setPointed(undefined)}
        onClick={(event) => choose(keyAt(event))}
      >
        <path className={styles.grid} d={grid} />
        <path className={styles.played} data-trail="played" d={linePath(view, played)} />
        <path className={styles.way} data-trail="shortest" d={linePath(view, way)} />
        {dot(shownKey(puzzle.start), styles.end, 3)}
        {dot(shownKey(puzzle.goal), styles.end, 3)}
        {Array.from(moves.keys(), (key, index) => (
          <Fragment key={index}>{dot(key, styles.neighbour, radius)}</Fragment>
        ))}
        {dot(shownKey(position), styles.here, radius + 2)}
        {pointed !== undefined && dot(pointed, styles.pointed, radius + 5)}
        {Array.from(names, ([key, name]) => {
          const place = view.places.get(key);
          if (!place) return null;
          const { x, y } = pointOf(place);
          const below = y > SIDE * 0.85;
          return (
            <text key={key} x={x} y={y + (below ? 1 : -1) * (radius + 4)} dy={below ? "0.9em" : "-0.2em"}>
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
