// Makes a win feel like one.

import { add, mayAnimate } from "../ui/dom.js";
import { addMark } from "./marks.js";

/** @param {HTMLElement} board */
export function celebrate(board) {
  if (!mayAnimate()) return;
  const { x, y, width, height } = board.getBoundingClientRect();
  const sky = add(document.body, "div", { class: "confetti", "aria-hidden": "true" });
  const flights = Array.from({ length: 44 }, (_, i) => {
    const angle = Math.PI * (1.1 + 0.8 * Math.random());
    const power = width * (0.3 + 0.5 * Math.random());
    /** @type {(part: number, fall: number) => string} */
    const at = (part, fall) => {
      const across = x + width / 2 + part * power * Math.cos(angle);
      const down = y + height / 2 + power * (part * Math.sin(angle) + fall);
      return `${across}px ${down}px`;
    };
    const frames = [
      { translate: at(0, 0), opacity: 1, easing: "ease-out" },
      { translate: at(1, 0), opacity: 1, easing: "ease-in", offset: 0.4 },
      { translate: at(1.4, 1.5), opacity: 0, rotate: `${Math.random() - 0.5}turn` },
    ];
    return addMark(sky, 1 + (i % 2)).animate(frames, { duration: 1300 + 700 * Math.random(), delay: 350 }).finished;
  });
  void Promise.allSettled(flights).then(() => sky.remove());
}
