// The progress screen: lessons, puzzles, the streak, and a graph of each rating.

import { outcomesOf, titlesPlayed } from "../keep/library.js";
import { readProgress } from "../keep/progress.js";
import { ask } from "../net/lobby.js";
import { calendar } from "../ui/dates.js";
import { add, addShape, element } from "../ui/dom.js";
import { mount } from "../ui/router.js";

/**
 * @typedef {{title: string, summary: string, ratings: number[], low: number, high: number,
 *   levels: {name: string, rating: number}[]}} Graph
 * @typedef {{facts: {label: string, value: string}[], graphs: Graph[], remark?: string}} Overview
 */

// The picture's size, and the room at its right for the levels' names.
const width = 300;
const height = 130;
const margin = 6;
const labels = 84;

/** @param {Graph} graph */
function addGraph({ title, summary, ratings, low, high, levels }) {
  const card = add(element("overview"), "div", { class: "card rating" });
  add(card, "h2", {}, title);
  add(card, "p", {}, summary);
  const svg = addShape(card, "svg", { viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" });
  /** @type {(game: number) => number} */
  const x = (game) => margin + (game * (width - labels - margin)) / Math.max(4, ratings.length - 1);
  /** @type {(rating: number) => number} */
  const y = (rating) => margin + ((high - rating) / (high - low)) * (height - 2 * margin);
  for (const { name, rating } of levels) {
    addShape(svg, "path", { d: `M0 ${y(rating)}H${width - labels + margin}` });
    addShape(svg, "text", { x: width, y: y(rating) + 4 }).textContent = `${name} ${rating}`;
  }
  addShape(svg, "polyline", { points: ratings.map((rating, game) => `${x(game)},${y(rating)}`).join(" ") });
  addShape(svg, "circle", { cx: x(ratings.length - 1), cy: y(ratings.at(-1) ?? low), r: 4 });
}

/** @param {import("../ui/router.js").Visit} visit */
export async function openProgress({ signal }) {
  mount("progress");
  const pupil = { ...calendar(), progress: await readProgress() };
  // Each game is asked about apart, since all their outcomes might not fit in one question.
  /** @type {(title?: string) => Promise<Overview>} */
  const overviewOf = async (title) => ask("overview", { ...pupil, past: title ? await outcomesOf(title) : [] }, signal);
  const { facts, remark = "" } = await overviewOf();
  for (const { label, value } of facts) {
    const tile = add(element("facts"), "div", { class: "card" });
    add(tile, "dt", {}, label);
    add(tile, "dd", {}, value);
  }
  const note = add(element("overview"), "p", { class: "detail" });
  let rated = false;
  for (const title of await titlesPlayed()) {
    const { graphs } = await overviewOf(title);
    graphs.forEach(addGraph);
    rated ||= graphs.length > 0;
  }
  signal.throwIfAborted();
  note.textContent = remark;
  note.hidden = rated && facts.length > 0;
}
