// A message that is posted from an animation frame arrives once that frame is painted.
const { port1, port2 } = new MessageChannel();
let painted: Promise<void> | undefined;

/** For work that must not delay the frame that is due. All of it shares one task, and so one render. */
export function afterPaint(action: () => void): void {
  painted ??= new Promise((resolve) => {
    port1.onmessage = (): void => {
      painted = undefined;
      resolve();
    };
    requestAnimationFrame(() => port2.postMessage(undefined));
  });
  void painted.then(action);
}
