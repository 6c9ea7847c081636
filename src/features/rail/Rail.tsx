import { Check, List, Network, Triangle, type LucideIcon } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { closePanel, openPanel } from "../../store/panels";
import { isSecret, PANELS, useStore, type Panel } from "../../store/state";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import styles from "./Rail.module.css";

const ICONS: Record<Panel, LucideIcon> = { moves: List, recursion: Network, map: Triangle, check: Check };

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
  const text = useText("game");
  const open = useStore((state) => state.panel);
  const secret = useStore(isSecret);
  return (
    <nav className={styles.rail} aria-label={text.toolbar.explore}>
      <div role="tablist" onKeyDown={moveFocus}>
        {PANELS.filter((panel) => !secret || panel !== "check").map((panel) => (
          <Button
            key={panel}
            id={`tab-${panel}`}
            role="tab"
            icon={ICONS[panel]}
            label={text.panels[panel]}
            aria-selected={panel === open}
            aria-controls={panel === open ? "panel" : undefined}
            tabIndex={panel === (open ?? PANELS[0]) ? 0 : -1}
            onClick={() => (panel === open ? closePanel() : openPanel(panel))}
          />
        ))}
      </div>
    </nav>
  );
}
