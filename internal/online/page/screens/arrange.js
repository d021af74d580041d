// Sets up a position by hand, for the study board.

import { Board } from "../board/board.js";
import { presets } from "../boot.js";
import { recallObject, remember } from "../keep/memory.js";
import { ask } from "../net/lobby.js";
import { element, show, write } from "../ui/dom.js";
import { attempt, complain, onClick } from "../ui/problems.js";
import { mount } from "../ui/router.js";
import { enterStudy } from "./studies.js";

/**
 * @typedef {{marks?: object[], board?: import("../scene.js").Picture, status?: string,
 *   study?: import("../keep/studies.js").Study}} Arrangement
 */

const guide = "Choose a cell for X, again for O, and again to clear it.";

/** @param {import("../ui/router.js").Visit} visit whose id is a game's title */
export function openArrange({ id, signal }) {
  mount("arrange");
  const parts = presets.find(({ title }) => title === id)?.parts;
  const last = recallObject("arranged");
  /** @type {Arrangement} */
  let shown = { marks: last.id === id ? last.marks : [] };
  let work = Promise.resolve();
  /** @type {(change: {tap?: number, marks?: object[]}) => void} each waits for the one before */
  const send = (change) => {
    work = work.then(() =>
      attempt(async () => {
        shown = await ask("arrange", { parts, marks: shown.marks, ...change }, signal);
        remember("arranged", JSON.stringify({ id, marks: shown.marks }));
        show({ board: true });
        if (shown.board) board.draw(shown.board);
        write("status", shown.status ?? "");
        write("guide", guide);
        element("open").classList.toggle("primary", Boolean(shown.study));
      }),
    );
  };
  /** @type {import("../board/board.js").Listener} */
  const listener = {
    choose: (cell) => send({ tap: (shown.board?.cells.indexOf(cell) ?? -1) + 1 }),
    point: () => {},
  };
  const board = new Board(element("board"), listener, signal);
  onClick({
    clear: () => send({ marks: [] }),
    async open() {
      await work;
      if (shown.study) await enterStudy(shown.study);
      else complain(shown.status ?? "");
    },
  });
  send({});
}
