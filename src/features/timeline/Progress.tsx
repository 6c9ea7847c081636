import { createElement, useDeferredValue, type ComponentType, type ReactNode } from "react";
import { useStore } from "../../store/store";

export interface ProgressProps {
  cursor: bigint;
  length: bigint;
}

/** Tells `to` how far the game is. Form controls are slow to draw, so after a move they hear it a frame later. */
export function Progress({ to }: { to: ComponentType<ProgressProps> }): ReactNode {
  const game = useStore((state) => state.game);
  const moved = useStore(({ message }) => message.kind === "moved");
  const late = useDeferredValue(game);
  const { cursor, timeline } = moved ? late : game;
  return createElement(to, { cursor, length: timeline.length });
}
