import { Component, type ReactNode } from "react";
import { useText } from "../store/text";
import styles from "./App.module.css";

/** A part of the page that could not be downloaded. */
export class LoadError extends Error {}

/** A reload is the one cure that always works: Firefox remembers a failed import, and files may be gone. */
function Failure({ cause }: { cause: "loading" | "drawing" }): ReactNode {
  const text = useText("app").failure;
  return (
    <div className={styles.failure} role="alert">
      {text[cause === "loading" && !navigator.onLine ? "offline" : cause]}
      <button type="button" onClick={() => location.reload()}>
        {text.reload}
      </button>
    </div>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { cause?: "loading" | "drawing" }> {
  state: { cause?: "loading" | "drawing" } = {};

  static getDerivedStateFromError(error: unknown): ErrorBoundary["state"] {
    return { cause: error instanceof LoadError ? "loading" : "drawing" };
  }

  render(): ReactNode {
    return this.state.cause ? <Failure cause={this.state.cause} /> : this.props.children;
  }
}
