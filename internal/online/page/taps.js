// A double tap does one thing. Its second half is dropped, whatever has come under the finger
// meanwhile, on this page or the next.

/** Two taps within this many milliseconds and pixels are one double tap. */
const [moment, reach] = [500, 30];

/** @type {{time: number, x: number, y: number, repeats: boolean}} */
let last = { time: 0, x: 0, y: 0, repeats: false };
try {
  last = { ...last, ...JSON.parse(sessionStorage.getItem("tap") ?? "{}"), repeats: false };
} catch {
  // Without storage, only a tap that leads to another page goes unguarded.
}

addEventListener(
  "click",
  (event) => {
    // A key's click has no place, and a label passes its own on to its input.
    const control = event.target instanceof Element && event.target.closest("button, a");
    if (!control || event.detail === 0) return;
    const tap = { time: Date.now(), x: event.clientX, y: event.clientY, repeats: control.matches(".cell, [data-repeat]") };
    if (tap.time - last.time < moment && Math.hypot(tap.x - last.x, tap.y - last.y) < reach && !(tap.repeats && last.repeats)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    last = tap;
    try {
      sessionStorage.setItem("tap", JSON.stringify(tap));
    } catch {
      // As above.
    }
  },
  { capture: true },
);
