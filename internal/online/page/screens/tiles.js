// The games of the menu, as pictures to tap.

import { addThumbnail } from "../board/thumbnail.js";
import { presets } from "../boot.js";
import { add } from "../ui/dom.js";

/**
 * @param {HTMLElement} parent before whose other children they go
 * @param {(preset: import("../boot.js").Preset, tile: HTMLElement) => void} choose
 */
export function addTiles(parent, choose) {
  const others = [...parent.children];
  for (const preset of presets) {
    const tile = add(parent, "button", { class: "tile", title: preset.about, "data-game": preset.name });
    addThumbnail(tile, preset.picture);
    const label = add(tile, "span", {}, `${preset.name} `);
    if (preset.detail) add(label, "small", {}, preset.detail);
    tile.addEventListener("click", () => choose(preset, tile));
  }
  parent.append(...others);
}
