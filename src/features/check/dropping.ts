import { offersPanel } from "../../state/queries";
import { dispatch, getState } from "../../store/store";

/** A file input, or a field that has taken the file, keeps it. */
function isFreeFile({ dataTransfer, target, defaultPrevented }: DragEvent): boolean {
  const isInput = target instanceof HTMLInputElement && target.type === "file";
  return !!dataTransfer?.types.includes("Files") && !isInput && !defaultPrevented;
}

/** A file that is dropped anywhere in the window is checked. The browser would open it in the game's place. */
export function takeDroppedFiles(): void {
  window.addEventListener("dragover", (event) => {
    if (isFreeFile(event)) event.preventDefault();
  });
  window.addEventListener("drop", (event) => {
    if (!isFreeFile(event)) return;
    event.preventDefault();
    const [file, ...others] = event.dataTransfer?.files ?? [];
    if (!file || getState().dialog || !offersPanel(getState(), "check")) return;
    dispatch({ kind: "panel", panel: "check" });
    // If it cannot load, neither can the panel, which says so.
    import("./checking").then(({ openFile }) => openFile(file, others.length), console.warn);
  });
}
