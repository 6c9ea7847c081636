import { Code, List, ListChecks, Network, Triangle, type LucideIcon } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { PANELS, type Panel } from "../../game/settings";
import { offersPanel } from "../../state/queries";
import { dispatch, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import styles from "./Rail.module.css";

const ICONS: Record<Panel, LucideIcon> = {
  moves: List,
  recursion: Network,
  map: Triangle,
  code: Code,
  check: ListChecks,
};

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const tabs = [...event.currentTarget.querySelectorAll("button")];
  const index = tabs.findIndex((tab) => tab === event.target);
  const [before, after] = [index - 1, (index + 1) % tabs.length];
  const targets: Partial<Record<string, number>> = {
    ArrowUp: before,
    ArrowLeft: before,
    ArrowDown: after,
    ArrowRight: after,
    Home: 0,
    End: -1,
  };
  const target = targets[event.key];
  if (target === undefined) return;
  event.preventDefault();
  tabs.at(target)?.focus();
}

/** The tabs of the side panel. Choosing the open one again closes it. */
export function Rail(): ReactNode {
  const [names, { explore }] = [useText("app").panels, useText("toolbar")];
  const open = useStore((state) => state.panel);
  const offered = useStore(useShallow((state) => PANELS.filter((panel) => offersPanel(state, panel))));
  return (
    <nav className={styles.rail} aria-label={explore}>
      <div role="tablist" onKeyDown={moveFocus}>
        {offered.map((panel) => (
          <Button
            key={panel}
            id={`tab-${panel}`}
            role="tab"
            icon={ICONS[panel]}
            label={names[panel]}
            aria-selected={panel === open}
            aria-controls={panel === open ? "panel" : undefined}
            tabIndex={panel === (open ?? PANELS[0]) ? 0 : -1}
            onClick={() => dispatch({ kind: "panel", panel: panel === open ? undefined : panel })}
          />
        ))}
      </div>
    </nav>
  );
}
