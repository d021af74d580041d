// Draws X's share of the points along a game.

import { add, addShape } from "../ui/dom.js";

const width = 320;
const height = 28;
const margin = 4;

/**
 * @param {HTMLElement} root
 * @param {import("../screens/study.js").Note[]} notes by move; some may be missing yet
 * @param {number} moves
 * @param {number} current or -1
 * @param {(move: number) => void} choose
 */
export function drawGraph(root, notes, moves, current, choose) {
  /** @type {(move: number) => number} */
  const x = (move) => ((move + 0.5) * width) / moves;
  /** @type {(estimate: number) => number} */
  const y = (estimate) => margin + (1 - estimate) * (height - 2 * margin);
  root.replaceChildren();
  const svg = addShape(root, "svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  const missing = Array.from({ length: moves }, (_, i) => notes[i]).indexOf(undefined);
  const known = missing < 0 ? notes : notes.slice(0, missing);
  const points = known.map((note) => `${x(note.index)},${y(note.estimate)}`).join(" ");
  const end = x(Math.max(0, known.length - 1));
  addShape(svg, "polygon", { class: "area", points: `${x(0)},${y(0.5)} ${points} ${end},${y(0.5)}` });
  addShape(svg, "path", { class: "level", d: `M0 ${y(0.5)}H${width}` });
  addShape(svg, "polyline", { points });
  if (current >= 0) addShape(svg, "path", { class: "current", d: `M${x(current)} 0V${height}` });
  for (const note of notes.filter((each) => each.costly)) {
    addShape(svg, "circle", { cx: x(note.index), cy: y(note.estimate), r: note.turning ? 4.5 : 3 });
  }
  svg.addEventListener("click", (event) => {
    const box = svg.getBoundingClientRect();
    choose(Math.floor(((event.clientX - box.x) / box.width) * moves));
  });
  const ending = notes.every((note) => note.proven) ? "." : ": an estimate.";
  add(root, "p", {}, `X leads above the line, O below${ending}`);
}
