// Shows how much of the site's engine has arrived: as a line along the top, and in words if something waits for it.
// Neither shows for a wait that is over in a moment.

import { element, show, write } from "./dom.js";

/**
 * @param {number | undefined} part from 0 to 1, or undefined when nothing is loading
 * @param {boolean} awaited
 */
export function showLoading(part, awaited) {
  const loading = part !== undefined;
  show({ loading, awaited: loading && awaited });
  if (!loading) return;
  /** @type {HTMLProgressElement} */ (element("loading")).value = part;
  write("awaited", `Getting ready… ${Math.floor(part * 10) * 10}%`);
}
