// These run in the page, so each uses nothing from outside itself.

/** The position that the board shows, such as `CCA`. */
export function shownPosition() {
  return [...document.querySelectorAll("[data-disk]")]
    .sort((a, b) => a.dataset.disk - b.dataset.disk)
    .map((disk) => disk.closest("[data-peg]").dataset.peg)
    .join("");
}

/** Where a peg's top disk rests, even while it is still in flight; or the middle of an empty peg. */
export function gripPoint(letter) {
  const peg = document.querySelector(`[data-peg="${letter}"]`);
  const top = [...peg.querySelectorAll("[data-disk]")].at(-1);
  const { x, y, width, height } = (top?.parentElement ?? peg).getBoundingClientRect();
  return { x: Math.round(x + width / 2), y: Math.round(y + height * 0.7) };
}
