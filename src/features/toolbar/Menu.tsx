import { Ellipsis } from "lucide-react";
import { useId, type FocusEvent, type ReactNode } from "react";
import { previousGame } from "../../state/queries";
import { copyLink } from "../../store/sharing";
import { dispatch, getState, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import styles from "./Toolbar.module.css";

const DIALOGS = ["records", "settings", "keys"] as const;

/** An open menu keeps the keys from the board, so it must not outlast the focus. */
function closeOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
  if (relatedTarget && !currentTarget.contains(relatedTarget))
    currentTarget.querySelector<HTMLElement>(":popover-open")?.hidePopover();
}

export function Menu(): ReactNode {
  const [text, { dialogs }, status] = [useText("toolbar"), useText("app"), useText("status")];
  const id = useId();
  const previous = useStore((state) => previousGame(state)?.id);
  return (
    <div onBlur={closeOnLeaving}>
      <Button icon={Ellipsis} iconOnly label={text.menu} popoverTarget={id} />
      {/* It closes before an item acts, so that a dialog gives the focus back to the menu's button. */}
      <div
        id={id}
        popover="auto"
        className={styles.menu}
        onClickCapture={(event) => event.currentTarget.hidePopover()}
      >
        {DIALOGS.map((dialog) => (
          <Button key={dialog} label={dialogs[dialog]} onClick={() => dispatch({ kind: "dialog", dialog })} />
        ))}
        <Button
          label={text.copyLink}
          onClick={() => void copyLink(getState().game).then((message) => dispatch({ kind: "say", message }))}
        />
        {previous && (
          <Button label={status.previousGame} onClick={() => dispatch({ kind: "resume", id: previous })} />
        )}
      </div>
    </div>
  );
}
