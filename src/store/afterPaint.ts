let painted: Promise<void> | undefined;

/** For work that must not delay the frame that is due. All of it shares one task, and so one render. */
export function afterPaint(action: () => void): void {
  painted ??= new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))).then(() => {
    painted = undefined;
  });
  void painted.then(action);
}
