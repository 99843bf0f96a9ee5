// Making and finding elements. Text always goes in as text, never as markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => unknown)>} Attributes */

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]  A function listens for the event of that name.
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @param {string} name  For tests and styles: `[data-name]`.
 * @param {Child | Child[]} label
 * @param {() => unknown} click
 * @param {Attributes} [attributes]
 */
export function button(name, label, click, attributes = {}) {
  const usual = { type: "button", class: "button", "data-name": name, click: () => click() };
  return el("button", { ...usual, ...attributes }, ...[label].flat());
}

/** @param {string} selector  Of an element that index.html has. */
export function find(selector) {
  const found = document.querySelector(selector);
  if (!(found instanceof HTMLElement)) throw new Error(`The page has no ${selector}`);
  return found;
}

/** Text that is set anew is laid out and read aloud anew, even the same. @type {(node: Element, text: string) => void} */
export function setText(node, text) {
  if (node.textContent !== text) node.replaceChildren(withCardColours(text));
}

/** A card that a text names, as `shortName` writes it, is printed in its suit's colour. @param {string} text */
function withCardColours(text) {
  const parts = text.split(/((?:10|[2-9AJQK])[♠♥♦♣]\ufe0e)/);
  if (parts.length === 1) return text;
  const whole = document.createElement("span");
  for (const [index, part] of parts.entries()) {
    const isCard = index % 2 === 1;
    whole.append(isCard ? el("span", { "data-suit": part.at(-2) }, new Text(part)) : part);
  }
  return whole;
}

/** @type {(element: Element, name: string, value: string | null) => void} */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) === value) return;
  if (value === null) element.removeAttribute(name);
  else element.setAttribute(name, value);
}

/**
 * Change or hide a part of the page. If that takes the keyboard's place away, it goes to the part's first button, or
 * else to the cards.
 * @type {(part: Element, change: () => void) => void}
 */
export function keepingFocus(part, change) {
  const focused = part.querySelector(":focus-visible");
  change();
  if (!focused || (focused.isConnected && !focused.closest("[hidden]"))) return;
  const again = part.querySelector(`[data-name="${focused.getAttribute("data-name")}"]`);
  const next = !part.closest("[hidden]") && (again ?? part.querySelector("button"));
  /** @type {HTMLElement | null} */ (next || document.querySelector('#columns [tabindex="0"]'))?.focus();
}

/** Empty it, since Safari counts dropped canvases against a limit. @param {HTMLCanvasElement} canvas */
export function release(canvas) {
  canvas.remove();
  canvas.width = canvas.height = 0;
}

/** Follow the links in a template of index.html, and wait for the first. @param {string} selector */
export function addLinks(selector) {
  const { content } = /** @type {HTMLTemplateElement} */ (find(selector));
  const [link] = content.children;
  document.head.append(content);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", reject);
  });
}

/**
 * @template {Element} E
 * @param {E} node
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else if (value !== undefined && value !== false) node.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) node.append(typeof child === "string" ? withCardColours(child) : child);
  return node;
}
