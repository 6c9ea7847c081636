import type { ReactNode } from "react";
import { useShallow } from "zustand/shallow";
import type { Move } from "../../engine/position";
import { moveAt } from "../../game/timeline";
import type { Derived } from "../../state/derived";
import { faultAhead } from "../../state/queries";
import { useStore } from "../../store/store";
import styles from "./Board.module.css";
import { slot, type Geometry } from "./geometry";
import { curve } from "./route";

interface Pointing extends Move {
  readonly tone: "hint" | "fault" | "demo";
}

/** A dotted arrow from the top of one pole to the top of another. */
export function Trail({ geometry, from, to, tone }: Pointing & { geometry: Geometry }): ReactNode {
  const y = -(geometry.ground + geometry.poleHeight + 8);
  const [start, end] = [slot(geometry, from, 0).x, slot(geometry, to, 0).x];
  const points = curve({ x: start, y }, { x: end, y }, geometry, 48);
  const tip = 4 + geometry.bore / 3;
  return (
    <svg className={styles.trail} data-arrow={tone} aria-hidden>
      <polyline points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
      <path d={`M${end - tip} ${y - tip + 3}l${tip} ${tip}l${tip} ${-tip}`} />
    </svg>
  );
}

function pointing(state: Derived): Pointing | undefined {
  const { advice, game, message } = state;
  if (advice?.kind === "next") return { from: advice.move.from, to: advice.move.to, tone: "hint" };
  const reviewed = message.kind === "reviewed" && game.cursor > 0n && moveAt(game.timeline, game.cursor);
  const bad = faultAhead(state) ?? reviewed;
  return bad ? { from: bad.from, to: bad.to, tone: "fault" } : undefined;
}

/** The move that the sentence speaks of: a hint, a mistake, or a watched list's fault. */
export function Pointer({ geometry }: { geometry: Geometry }): ReactNode {
  const pointed = useStore(useShallow(pointing));
  return pointed && <Trail geometry={geometry} {...pointed} />;
}
