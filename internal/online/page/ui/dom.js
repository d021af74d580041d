// Small helpers for the document. Text only ever goes in as text.

import { refit } from "./fit.js";

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @param {string} id an input or a select
 * @returns {HTMLInputElement}
 */
export function field(id) {
  return /** @type {HTMLInputElement} */ (element(id));
}

/**
 * Sets an element's text. Text that is the same is left, or a screen reader would say it again.
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  const target = element(id);
  if (target.textContent === text) return;
  target.textContent = text;
  refit(target);
}

/**
 * Is write, with a button that brings out a longer text behind the first.
 * @param {string} id
 * @param {string} lead
 * @param {string} [detail]
 */
export function writeLead(id, lead, detail) {
  const target = element(id);
  if (!detail) return write(id, lead);
  const whole = `${lead} ${detail}`;
  if (target.textContent === whole || (target.firstChild?.textContent === lead && target.lastElementChild)) return;
  write(id, lead);
  add(target, "button", { class: "why" }, "Why?").addEventListener("click", () => write(id, whole));
}

/** @param {Record<string, unknown>} visible by id */
export function show(visible) {
  for (const [id, value] of Object.entries(visible)) element(id).hidden = !value;
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string>} [attributes]
 * @param {string} [text]
 * @returns {HTMLElement}
 */
export function add(parent, tag, attributes = {}, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
  child.textContent = text;
  return child;
}

/**
 * Is add, for SVG.
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @returns {SVGElement}
 */
export function addShape(parent, tag, attributes) {
  const child = parent.appendChild(document.createElementNS("http://www.w3.org/2000/svg", tag));
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, String(value));
  return child;
}

/**
 * @param {Element} parent
 * @param {string} name of one in index.html
 */
export function addIcon(parent, name) {
  addShape(addShape(parent, "svg", { class: "icon", "aria-hidden": "true" }), "use", { href: `#i-${name}` });
}

/**
 * @param {string} text
 * @returns {string} with a capital
 */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/**
 * Makes a change. A keyboard that it leaves on a control that has gone is brought to the board.
 * @param {() => void} change
 */
export function keepFocus(change) {
  const focused = document.activeElement;
  change();
  const stayed = [focused, document.body].includes(document.activeElement ?? focused);
  if (stayed && focused?.closest("[hidden]")) {
    const cell = /** @type {HTMLElement | null} */ (document.querySelector(".cell[tabindex='0']"));
    cell?.focus({ preventScroll: true });
  }
}

/** @returns {boolean} whether the player has not asked for less motion */
export function mayAnimate() {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} whether the key is for the screen, and not for a field, a dialog or the browser
 */
export function isShortcut(event) {
  const elsewhere = event.target instanceof Element && event.target.closest("input, textarea, dialog");
  return !elsewhere && !event.defaultPrevented && !event.ctrlKey && !event.metaKey && !event.altKey;
}
