/** Focuses the peg `step` places from the focused one, or the first peg if the focus is elsewhere. */
export function focusBoard(step = 0): void {
  const pegs = [...document.querySelectorAll<HTMLElement>("[data-peg]")];
  const focused = pegs.findIndex((peg) => peg === document.activeElement);
  pegs.at(focused < 0 ? 0 : (focused + step) % pegs.length)?.focus();
}

/** For a choice that closes a dialog, which first gives the focus back to what opened it. */
export function focusBoardAfterDialog(): void {
  setTimeout(focusBoard);
}

/** For a button that its own action removes from the page. */
export function thenFocusBoard(action: () => void): () => void {
  return () => {
    action();
    focusBoard();
  };
}

/** The same, for a button after which the work goes on in the side panel. */
export function thenFocusPanel(action: () => void): () => void {
  return () => {
    action();
    document.querySelector<HTMLElement>('[role="tabpanel"]')?.focus();
  };
}
