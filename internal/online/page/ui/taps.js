// A tap does only what its finger meant. The second half of a double tap is dropped, whatever has come under the
// finger meanwhile, and so is a tap on a button that has only just appeared.

// Two taps within this many milliseconds and pixels are one double tap.
const moment = 500;
const reach = 30;

/** What can be tapped in quick succession. A board's cells can, but not one cell twice. */
const repeating = "[data-repeat], [data-repeat] .cell, .cell.aimed";

let last = { time: 0, x: 0, y: 0, repeats: false, cell: "" };

addEventListener(
  "click",
  (event) => {
    // A key's click has no place, and a label passes its own on to its input.
    const control = event.target instanceof Element && event.target.closest("button, a, dialog");
    if (!control || event.detail === 0) return;
    const cell = control.getAttribute("data-cell") ?? "";
    const tap = { time: Date.now(), x: event.clientX, y: event.clientY, repeats: control.matches(repeating), cell };
    const close = tap.time - last.time < moment && Math.hypot(tap.x - last.x, tap.y - last.y) < reach;
    const sameCell = cell !== "" && cell === last.cell;
    const meant = control.matches(".aimed, [data-editing] .cell") || (tap.repeats && last.repeats && !sameCell);
    if ((close && !meant) || control.matches("[data-fresh]")) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    last = tap;
  },
  { capture: true },
);

/** @type {WeakMap<HTMLElement, number>} */
const timers = new WeakMap();

/** @param {HTMLElement} control which has just appeared, or come to mean something else */
export function markFresh(control) {
  control.dataset.fresh = "";
  clearTimeout(timers.get(control));
  timers.set(control, setTimeout(() => delete control.dataset.fresh, moment));
}
