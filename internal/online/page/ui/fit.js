// Words near a board stand in boxes of a fixed size, marked .fit, so that nothing moves under a finger as they come
// and go. Words that are too long for their box get smaller.

const scales = [1, 0.92, 0.84, 0.76, 0.7];

const watcher = new ResizeObserver((changes) => changes.forEach(({ target }) => fit(target)));

/** @param {Element} box */
function fit(box) {
  for (const scale of scales) {
    /** @type {HTMLElement} */ (box).style.setProperty("--scale", String(scale));
    if (box.scrollHeight <= box.clientHeight) return;
  }
}

/**
 * Fits a box before it is next painted. Watching it afresh has that done once, when the page is laid out anyway.
 * @param {Element} within a box
 */
export function refit(within) {
  const box = within.closest(".fit");
  if (!box) return;
  watcher.unobserve(box);
  watcher.observe(box);
}

/** @param {Element} screen whose boxes are to be fitted from now on, in place of the last one's */
export function fitAll(screen) {
  watcher.disconnect();
  screen.querySelectorAll(".fit").forEach((box) => watcher.observe(box));
}
