// The choice of a game for puzzles.

import { element, write } from "../ui/dom.js";
import { addressOf, go, mount } from "../ui/router.js";
import { addTiles } from "./tiles.js";

/** @param {import("../ui/router.js").Visit} visit */
export function openPuzzles({ name }) {
  mount("puzzles");
  write("title", name === "daily" ? "Today’s puzzle, in which game?" : "Puzzles, in which game?");
  addTiles(element("presets"), ({ title }) => go(addressOf(name, title)));
}
