import { Ellipsis, History, Keyboard, Link, Settings, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { previousGame } from "../../state/queries";
import { copyLink } from "../../store/sharing";
import { dispatch, getState, useStore } from "../../store/store";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import { Modal } from "../../ui/Modal";
import styles from "./Toolbar.module.css";

const DIALOGS = [
  ["records", Trophy],
  ["settings", Settings],
  ["keys", Keyboard],
] as const;

const close = (): void => dispatch({ kind: "dialog" });

function copy(): void {
  close();
  void copyLink(getState().game).then((message) => dispatch({ kind: "say", message }));
}

function Items(): ReactNode {
  const [text, { dialogs }, status] = [useText("toolbar"), useText("app"), useText("status")];
  const previous = useStore((state) => previousGame(state)?.id);
  return (
    <Modal className={styles.menu} aria-label={text.menu} onClose={close}>
      {DIALOGS.map(([dialog, icon]) => (
        <Button
          key={dialog}
          icon={icon}
          label={dialogs[dialog]}
          onClick={() => dispatch({ kind: "dialog", dialog })}
        />
      ))}
      <Button icon={Link} label={text.copyLink} onClick={copy} />
      {previous && (
        <Button
          icon={History}
          label={status.previousGame}
          onClick={() => dispatch({ kind: "resume", id: previous })}
        />
      )}
    </Modal>
  );
}

/** It is a small dialog, and so keeps the keys, and the press that dismisses it, from the board. */
export function Menu(): ReactNode {
  const text = useText("toolbar");
  const isOpen = useStore((state) => state.dialog === "menu");
  return (
    <>
      <Button
        icon={Ellipsis}
        iconOnly
        label={text.menu}
        aria-haspopup="dialog"
        onClick={() => dispatch({ kind: "dialog", dialog: "menu" })}
      />
      {isOpen && <Items />}
    </>
  );
}
