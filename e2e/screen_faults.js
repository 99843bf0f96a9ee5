// What is wrong with the screen as it stands: the open panel, or else the table. Returns a line for each fault.
// `e2e/test_screens.py` runs this in the page.

export function screenFaults() {
  const LEAST_TARGET = 44;
  const SLACK = 1;
  const panel = document.querySelector("dialog[open]");
  const layer = panel ?? document.querySelector("#table");
  const box = (element) => element.getBoundingClientRect();
  const nameOf = (element) => element.dataset.name ?? element.dataset.action ?? (element.id || element.textContent);
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && box(element).width > 1;
  const ancestors = (element) => (element === document.body ? [] : [element, ...ancestors(element.parentElement)]);
  const faults = [];

  /** Text must stay within the screen, its own button, and whatever clips it. Only a panel may scroll. */
  function isClipped(node) {
    const range = document.createRange();
    range.selectNodeContents(node);
    const text = box(range);
    return ancestors(node.parentElement).some((each) => {
      const { overflowX } = getComputedStyle(each);
      if (overflowX === "visible" && !each.matches("button, label, .figures div")) return false;
      const room = box(each);
      const isTooWide = text.left < room.left - SLACK || text.right > room.right + SLACK;
      // A line's box is taller than its letters.
      const spare = 0.2 * Number.parseFloat(getComputedStyle(node.parentElement).fontSize) + SLACK;
      const isTooTall = text.top < room.top - spare || text.bottom > room.bottom + spare;
      const scrolls = node.parentElement.closest(".panel-body") && each.contains(layer.querySelector(".panel-body"));
      return isTooWide || (isTooTall && !scrolls);
    });
  }

  function checkTexts() {
    const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
    for (let node = texts.nextNode(); node; node = texts.nextNode()) {
      const parent = node.parentElement;
      if (!node.data.trim() || !isShown(parent) || parent.closest("#columns, #stock, #move-list, textarea, svg"))
        continue;
      if (ancestors(parent).some((each) => getComputedStyle(each).clipPath !== "none")) continue;
      if (isClipped(node)) faults.push(`"${node.data.slice(0, 30)}" is clipped`);
    }
    const pen = document.createElement("canvas").getContext("2d");
    for (const list of layer.querySelectorAll("select")) {
      const { fontWeight, fontSize, fontFamily, paddingLeft } = getComputedStyle(list);
      pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
      const room = list.clientWidth - 2 * Number.parseFloat(paddingLeft) - 16;
      if ([...list.options].some(({ text }) => pen.measureText(text).width > room)) faults.push("a list is clipped");
    }
  }

  /** Whether a finger hits it in the middle, and near each side. In a panel the player may scroll to it. */
  function isHit(target) {
    if (target.closest(".panel-body")) target.scrollIntoView({ block: "center" });
    const { x, y, width, height } = box(target);
    const points = [0.1, 0.5, 0.9].flatMap((share) => [
      [x + width * share, y + height / 2],
      [x + width / 2, y + height * share],
    ]);
    return points.every((point) => target.contains(document.elementFromPoint(...point)));
  }

  function checkTargets() {
    const controls = [...layer.querySelectorAll("button, a, summary, select, input:not([type=file])")];
    // Ten columns cannot each be 44 px wide on a phone, and the list of moves scrolls. The chart takes the pointer for its slider.
    const targets = controls
      .filter((each) => isShown(each) && !each.closest("#columns, #move-list"))
      .map((each) => each.closest("label, #chart") ?? each);
    for (const target of targets) {
      const { width, height } = box(target);
      if (Math.min(width, height) < LEAST_TARGET - 0.1) faults.push(`${nameOf(target)} is too small`);
      if (!isHit(target)) faults.push(`${nameOf(target)} is covered or out of view`);
    }
    // What scrolls may pass beneath a panel's head and foot.
    const isApart = (one, other) => one.closest(".panel-body") !== other.closest(".panel-body");
    const boxes = targets.map(box);
    for (const [index, a] of boxes.entries()) {
      for (const [earlier, b] of boxes.slice(0, index).entries()) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (Math.min(across, down) <= SLACK || isApart(targets[index], targets[earlier])) continue;
        faults.push(`${nameOf(targets[index])} overlaps ${nameOf(targets[earlier])}`);
      }
    }
  }

  checkTexts();
  checkTargets();
  const body = panel?.querySelector(".panel-body");
  body?.scrollTo(0, 0);
  if (body?.scrollWidth > body?.clientWidth) faults.push("the panel scrolls sideways");
  if (panel?.dataset.panel === "menu" && body.scrollHeight > body.clientHeight) faults.push("the menu scrolls");
  return faults;
}
