import "../ui/controls.css";
import type { ReactNode } from "react";
import { takeDroppedFiles } from "../features/check/dropping";
import { ClearCard } from "../features/clear/ClearCard";
import { followSound } from "../store/effects/sound";
import { keepOffline } from "../store/effects/offline";
import { followRuns } from "../store/effects/storedRuns";
import { UpdateOffer } from "./UpdateOffer";

export { DragLayer } from "../features/board/DragLayer";
export { Status } from "../features/status/Status";
export { Toolbar } from "../features/toolbar/Toolbar";
export { Explorer } from "./Explorer";

export function Overlays(): ReactNode {
  return (
    <>
      <ClearCard />
      <UpdateOffer />
    </>
  );
}

export function startEffects(): void {
  followRuns();
  followSound();
  takeDroppedFiles();
  if (import.meta.env.MODE === "production") keepOffline();
}
