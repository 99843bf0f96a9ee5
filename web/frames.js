// Letting the screen go first.

/** A page that is covered may get no frames, though it is not hidden. */
const LONGEST_WAIT_MS = 100;

/** @type {Promise<void> | undefined} */
let next;

/** Resolves once the next frame has been handed over to be shown. All who wait for one frame go on in one task. */
export function afterFrame() {
  if (document.hidden) return Promise.resolve();
  next ??= new Promise((resolve) => {
    const go = () => {
      clearTimeout(timer);
      cancelAnimationFrame(request);
      next = undefined;
      setTimeout(resolve);
    };
    const timer = setTimeout(go, LONGEST_WAIT_MS);
    const request = requestAnimationFrame(go);
  });
  return next;
}
