import { Component, type ReactNode } from "react";
import { closeList } from "../store/games";
import { pause } from "../store/playback";
import { setState } from "../store/state";
import { useText } from "../store/text";
import { Button } from "../ui/Button";
import styles from "./App.module.css";

function Crash({ onBack }: { onBack: () => void }): ReactNode {
  const text = useText("game");
  return (
    <main className={styles.crash}>
      <h1>{text.crashed}</h1>
      <Button look="primary" label={text.backToGame} autoFocus onClick={onBack} />
    </main>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { crashed: boolean }> {
  state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  /** Closes whatever may have failed, and keeps the game. */
  backToGame = (): void => {
    pause();
    closeList();
    setState({ panel: undefined, dialog: undefined, held: undefined, arrow: undefined, roles: undefined });
    this.setState({ crashed: false });
  };

  render(): ReactNode {
    return this.state.crashed ? <Crash onBack={this.backToGame} /> : this.props.children;
  }
}
