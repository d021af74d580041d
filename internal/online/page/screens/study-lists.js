// The study board's two lists: the moves of its line, and the engine's best lines.

import { add, element } from "../ui/dom.js";

/** @typedef {import("./study-walk.js").Command} Command */
/** @typedef {{cells: number[], label: string, proven: boolean, value: string, moves: string, spoken: string}} Line */

/**
 * Fills a list again. A keyboard that was on one of its buttons stays at that place.
 * @param {string} id
 * @param {(list: HTMLElement) => void} fill
 */
function refill(id, fill) {
  const list = element(id);
  const buttons = () => [...list.querySelectorAll("button")];
  const focused = buttons().findIndex((button) => button === document.activeElement);
  list.replaceChildren();
  fill(list);
  if (focused >= 0) (buttons()[focused] ?? element("later")).focus({ preventScroll: true });
}

/**
 * @param {Pick<import("./study-walk.js").View, "moves" | "at">} view
 * @param {import("./study.js").Note[]} notes
 * @param {(...commands: Command[]) => void} run
 */
export function drawMoves({ moves, at: current }, notes, run) {
  refill("moves", (list) => {
    for (const { at, ply, label, in_game: inGame, others = [] } of moves) {
      const item = add(list, "li");
      const attributes = { "aria-label": `Move ${ply}: ${label}`, "data-ply": String(ply), "data-repeat": "" };
      const button = add(item, "button", attributes, label);
      button.classList.toggle("aside-move", !inGame);
      button.classList.toggle("costly", Boolean(inGame && notes[at - 1]?.costly));
      if (at === current) button.setAttribute("aria-current", "step");
      button.addEventListener("click", () => run({ verb: "go", n: at }));
      for (const other of others) {
        const play = () => run({ verb: "go", n: at }, { verb: "rather", cells: [other.cell] });
        add(item, "button", { class: "other" }, `or ${other.label}`).addEventListener("click", play);
      }
    }
  });
  const shown = element("moves").querySelector("[aria-current]")?.parentElement;
  shown?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {Line[]} lines
 * @param {(cells: number[]) => void} follow
 */
export function drawLines(lines, follow) {
  refill("lines", (list) => {
    lines.forEach(({ cells, proven, value, moves, spoken }, i) => {
      const button = add(add(list, "li"), "button", { class: proven ? "proven" : "" });
      const unheard = { "aria-hidden": "true" };
      add(button, "i", unheard, String(i + 1));
      add(button, "b", unheard, value);
      add(button, "span", unheard, moves);
      add(button, "span", { class: "unseen" }, spoken);
      button.addEventListener("click", () => follow(cells));
    });
  });
}
