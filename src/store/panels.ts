import { setState, type Panel } from "./state";

export function openPanel(panel: Panel): void {
  setState({ panel, sheetOpen: true });
}

export function closePanel(): void {
  setState({ panel: undefined });
}

export function toggleSheet(): void {
  setState(({ sheetOpen }) => ({ sheetOpen: !sheetOpen, panel: undefined }));
}

export function closeDialog(): void {
  setState({ dialog: undefined });
}
