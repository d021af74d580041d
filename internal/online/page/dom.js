// Small helpers for the document. Text only ever goes in as text.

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
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {Record<string, unknown>} visible by id */
export function show(visible) {
  for (const [id, value] of Object.entries(visible)) element(id).hidden = !value;
}

/**
 * Runs an action, and shows why if it fails.
 * @param {() => Promise<unknown>} action
 */
export async function attempt(action) {
  write("problem", "");
  try {
    await action();
  } catch (error) {
    write("problem", sentence(error instanceof Error ? error.message : String(error)));
  }
}

/**
 * Handles a form without leaving the page, and only once at a time.
 * @param {string} id
 * @param {() => Promise<unknown>} action
 */
export function onSubmit(id, action) {
  let busy = false;
  element(id).addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await attempt(action);
    busy = false;
  });
}

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @returns {HTMLElement}
 */
export function add(parent, tag, attributes) {
  const child = parent.appendChild(document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) child.setAttribute(name, value);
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
 * @param {string} reason as the server words it
 * @returns {string}
 */
export function sentence(reason) {
  return `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`;
}

/**
 * Makes a change. A keyboard that it leaves on a control that has gone is brought to the board.
 * @param {() => void} change
 */
export function keepFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused?.closest("[hidden]") && [focused, document.body].includes(document.activeElement ?? focused)) {
    /** @type {HTMLElement | null} */ (document.querySelector(".cell[tabindex='0']"))?.focus({ preventScroll: true });
  }
}
