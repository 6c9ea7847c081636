import { Eye } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { thenFocusPanel } from "./focus";
import layout from "./layout.module.css";

/** Stands in a panel in place of what would spoil the puzzle. */
export function Spoiler({
  about,
  label,
  onShow,
}: {
  about: string;
  label: string;
  onShow: () => void;
}): ReactNode {
  return (
    <div className={layout.offer}>
      <p className={layout.note}>{about}</p>
      <Button look="outline" icon={Eye} label={label} onClick={thenFocusPanel(onShow)} />
    </div>
  );
}
