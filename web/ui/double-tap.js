// The second tap of two is meant for what the first one hit, and must not fall on whatever has taken its place.

/** From the first tap's lifting until the second comes down. */
export const DOUBLE_TAP_MS = 400;
/** How far from the first the second may land, in pixels. */
export const DOUBLE_TAP_REACH = 24;

const cover = Object.assign(document.createElement("div"), { id: "tap-cover", popover: "manual" });
/** @type {PointerEvent | undefined} */
let lifted;
let timer = 0;

addEventListener(
  "pointerup",
  (event) => {
    if (event.target !== cover) lifted = event;
  },
  true,
);
cover.addEventListener("mousedown", (event) => event.preventDefault());

/**
 * Something else now lies under the finger: cover that spot until a second tap can no longer come.
 * @param {Element} parent  A panel that is open, since all outside it is deaf already.
 */
export function absorbSecondTap(parent = cover.parentElement ?? document.body) {
  const left = (lifted?.timeStamp ?? Number.NEGATIVE_INFINITY) + DOUBLE_TAP_MS - performance.now();
  if (!lifted || left <= 0) return;
  const x = lifted.clientX - DOUBLE_TAP_REACH;
  const y = lifted.clientY - DOUBLE_TAP_REACH;
  cover.style.cssText = `inset:${y}px auto auto ${x}px;padding:${DOUBLE_TAP_REACH}px`;
  parent.append(cover);
  cover.showPopover?.();
  clearTimeout(timer);
  timer = window.setTimeout(() => cover.remove(), left);
}

/** An action after which something else lies under the finger. @param {() => unknown} action */
export const andAbsorbSecondTap = (action) => () => {
  absorbSecondTap();
  action();
};
