import { useEffectEvent, useLayoutEffect } from "react";
import { getState } from "../../store/store";

/** A presenter's clicker sends PageDown and PageUp, wherever the focus is. */
export function useClicker(forward: () => void, back: () => void): void {
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    const action = { PageDown: forward, PageUp: back }[event.key];
    const hasModifier = event.ctrlKey || event.metaKey || event.altKey;
    if (!action || hasModifier || event.defaultPrevented || getState().dialog) return;
    event.preventDefault();
    action();
  });
  // Before the paint, so that a lesson that can be seen can be stepped.
  useLayoutEffect(() => {
    window.addEventListener("keydown", handleKey);
    return () => window.removeEventListener("keydown", handleKey);
  }, []);
}
