import { Ellipsis } from "lucide-react";
import { useId, type ReactNode } from "react";
import { hasMoves } from "../../game/game";
import { copyLink } from "../../store/address";
import { backToPrevious } from "../../store/games";
import { DIALOGS, getState, say, setState, useStore } from "../../store/state";
import { useText } from "../../store/text";
import { Button } from "../../ui/Button";
import styles from "./Toolbar.module.css";

export function Menu(): ReactNode {
  const text = useText("game");
  const id = useId();
  // Until the first move, the way back is under the counters instead.
  const canGoBack = useStore(({ previous, game, list }) => previous !== undefined && hasMoves(game) && !list);
  return (
    <>
      <Button icon={Ellipsis} iconOnly label={text.toolbar.menu} popoverTarget={id} />
      {/* It closes before an item acts, so that a dialog gives the focus back to the menu's button. */}
      <div
        id={id}
        popover="auto"
        className={styles.menu}
        onClickCapture={(event) => event.currentTarget.hidePopover()}
      >
        {DIALOGS.map((dialog) => (
          <Button key={dialog} label={text.dialogs[dialog]} onClick={() => setState({ dialog })} />
        ))}
        <Button
          label={text.toolbar.copyLink}
          onClick={() => void copyLink(getState().game.puzzle).then(say)}
        />
        {canGoBack && <Button label={text.counters.previousGame} onClick={backToPrevious} />}
      </div>
    </>
  );
}
