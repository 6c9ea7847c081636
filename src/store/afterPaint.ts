/** For work that must not delay the frame that is due. */
export function afterPaint(action: () => void): void {
  requestAnimationFrame(() => setTimeout(action));
}
