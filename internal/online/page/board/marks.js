// Draws marks.

import { addShape } from "../ui/dom.js";
import { markNames } from "../scene.js";

/**
 * @param {Element} parent
 * @param {number} mark
 * @param {Record<string, string | number>} [box] its place within a picture
 * @returns {SVGElement}
 */
export function addMark(parent, mark, box = {}) {
  const attributes = { class: `mark ${markNames[mark]}`, viewBox: "0 0 100 100", "aria-hidden": "true", ...box };
  const svg = addShape(parent, "svg", attributes);
  const strokes = mark === 1 ? ["M18 18L82 82", "M82 18L18 82"] : ["M50 13a37 37 0 1 0 .01 0"];
  for (const d of strokes) addShape(svg, "path", { d, pathLength: 1 });
  return svg;
}
