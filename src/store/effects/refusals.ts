import { dispatch, getState } from "../store";
import { useUnsaved } from "../unsaved";

/** The player hears once that saving fails, and again only if it has worked in between. */
export function followRefusals(): void {
  useUnsaved.subscribe(({ size }, before) => {
    if (size > 0 && before.size === 0) dispatch({ kind: "notice", message: { kind: "cannot-save" } });
    if (size === 0 && getState().notice?.kind === "cannot-save") dispatch({ kind: "notice" });
  });
}
