// Draws small pictures of whole boards.

import { addShape } from "../ui/dom.js";
import { addMark } from "./marks.js";

/**
 * @param {number} width
 * @param {number} height
 * @param {number} step
 * @returns {string} the path of the lines that part a board into squares of a size
 */
function rulesOf(width, height, step) {
  /** @type {(side: number) => number[]} */
  const between = (side) => Array.from({ length: side / step - 1 }, (_, i) => (i + 1) * step);
  const down = between(width).map((x) => `M${x} 0V${height}`);
  const across = between(height).map((y) => `M0 ${y}H${width}`);
  return [...down, ...across].join("");
}

/** The side of a group, and of the square of groups. */
const groupSide = 3;

/** The least cells across that are shown of a big board. */
const closest = 8;

/**
 * @param {import("../scene.js").Thumbnail} thumbnail
 * @returns {number[]} the box to show: the whole of a small board, and of a big one the square in which its marks are
 */
function frameOf({ width, height, marks, owners }) {
  const taken = [...marks].flatMap((mark, i) => (Number(mark) ? [i] : []));
  if (owners || Math.min(width, height) <= closest || taken.length === 0) return [0, 0, width, height];
  const columns = taken.map((i) => i % width);
  const rows = taken.map((i) => Math.floor(i / width));
  const side = Math.max(closest, ...[columns, rows].map((all) => Math.max(...all) - Math.min(...all) + 1));
  /** @type {(all: number[], most: number) => number} */
  const start = (all, most) => {
    const centred = Math.round((Math.min(...all) + Math.max(...all) + 1 - side) / 2);
    return Math.max(0, Math.min(centred, most - side));
  };
  return [start(columns, width), start(rows, height), Math.min(side, width), Math.min(side, height)];
}

/**
 * @param {Element} parent
 * @param {import("../scene.js").Thumbnail} thumbnail
 */
export function addThumbnail(parent, thumbnail) {
  const { width, height, marks, fading, lives = {}, line, owners = "" } = thumbnail;
  const [x = 0, y = 0, across = 0, down = 0] = frameOf(thumbnail);
  const outer = addShape(parent, "svg", { class: "thumb", viewBox: `0 0 ${across} ${down}`, "aria-hidden": "true" });
  const svg = addShape(outer, "svg", { viewBox: `${x} ${y} ${across} ${down}`, width: across, height: down });
  addShape(svg, "path", { class: width > 4 ? "rules" : "rules heavy", d: rulesOf(width, height, 1) });
  if (owners) addShape(svg, "path", { class: "rules heavy", d: rulesOf(width, height, groupSide) });
  /** @type {(mark: number, column: number, row: number, side: number) => SVGElement} */
  const put = (mark, column, row, side) =>
    addMark(svg, mark, { x: column + 0.14 * side, y: row + 0.14 * side, width: 0.72 * side, height: 0.72 * side });
  [...marks].forEach((mark, i) => {
    const column = i % width;
    const row = Math.floor(i / width);
    const covered = Number(owners[Math.floor(row / groupSide) * groupSide + Math.floor(column / groupSide)]);
    if (!Number(mark) || covered) return;
    const drawn = put(Number(mark), column, row, 1);
    drawn.classList.toggle("fading", i + 1 === fading);
    drawn.dataset.life = String(lives[i + 1] ?? "");
  });
  [...owners].forEach((owner, i) => {
    if (Number(owner)) put(Number(owner), (i % groupSide) * groupSide, i - (i % groupSide), groupSide);
  });
  const ends = line?.map((tile) => `${((tile - 1) % width) + 0.5} ${Math.floor((tile - 1) / width) + 0.5}`);
  if (ends) addShape(svg, "path", { class: "struck", d: `M${ends.join("L")}` });
}
