// These run in the page, so each uses nothing from outside itself.

/** The position that the board shows, such as `CCA`. */
export function shownPosition() {
  return [...document.querySelectorAll("[data-disk]")]
    .sort((a, b) => a.dataset.disk - b.dataset.disk)
    .map((disk) => disk.dataset.on)
    .join("");
}

/** Where a peg's top disk rests, even while it is still in flight; or the middle of an empty peg. */
export function gripPoint(letter) {
  const top = [...document.querySelectorAll(`[data-disk][data-on="${letter}"]`)].at(-1);
  const column = document.querySelector(`[data-peg="${letter}"]`).getBoundingClientRect();
  const x = Math.round(column.x + column.width / 2);
  if (!top) return { x, y: Math.round(column.y + column.height * 0.7) };
  // Its place is where it rests, whatever its body is doing.
  const rest = top.parentElement.getBoundingClientRect().y;
  return { x, y: Math.round(rest - parseFloat(getComputedStyle(top).getPropertyValue("--thickness")) / 2) };
}

/** Drops files, given as names and their texts, on the element that the selector finds. */
export function dropFiles([selector, texts]) {
  const dataTransfer = new DataTransfer();
  for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
  const drop = new Event("drop", { bubbles: true, cancelable: true });
  document.querySelector(selector).dispatchEvent(Object.assign(drop, { dataTransfer }));
}
