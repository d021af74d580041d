// Draws marks, and small pictures of whole boards.

import { addShape } from "./dom.js";
import { markNames } from "./scene.js";

/**
 * @param {Element} parent
 * @param {number} mark
 * @param {Record<string, string | number>} [box] its place within a picture
 * @returns {SVGElement}
 */
export function addMark(parent, mark, box = {}) {
  const svg = addShape(parent, "svg", { class: `mark ${markNames[mark]}`, viewBox: "0 0 100 100", "aria-hidden": "true", ...box });
  const strokes = mark === 1 ? ["M18 18L82 82", "M82 18L18 82"] : ["M50 13a37 37 0 1 0 .01 0"];
  for (const d of strokes) addShape(svg, "path", { d, pathLength: 1 });
  return svg;
}

/**
 * @param {Element} parent
 * @param {import("./scene.js").Picture} picture
 */
export function addThumbnail(parent, { width, height, cells, groups = [] }) {
  const svg = addShape(parent, "svg", { class: "thumb", viewBox: `-.2 -.2 ${width + 0.4} ${height + 0.4}`, "aria-hidden": "true" });
  /** @type {(step: number) => string} */
  const rules = (step) => {
    const between = (/** @type {number} */ side) => Array.from({ length: side / step - 1 }, (_, i) => (i + 1) * step);
    return [...between(width).map((x) => `M${x} 0V${height}`), ...between(height).map((y) => `M0 ${y}H${width}`)].join("");
  };
  addShape(svg, "path", { class: "rules", d: rules(1) });
  if (groups[0]) addShape(svg, "path", { class: "rules heavy", d: rules(groups[0].side) });
  cells.forEach(({ mark, fading, group = 0 }, i) => {
    const box = { x: (i % width) + 0.14, y: Math.floor(i / width) + 0.14, width: 0.72, height: 0.72, opacity: fading ? 0.3 : 1 };
    if (mark && !groups[group]?.owner) addMark(svg, mark, box);
  });
  for (const { owner, column, row, side } of groups) {
    if (owner) addMark(svg, owner, { x: column + 0.3, y: row + 0.3, width: side - 0.6, height: side - 0.6 });
  }
}
