// The buttons of a game's screen, and its scoreboard.

import { addMark } from "../board/marks.js";
import { addressOfTable } from "../keep/rooms.js";
import { markNames } from "../scene.js";
import { element, field, show, write } from "../ui/dom.js";
import { markFresh } from "../ui/taps.js";

/** @typedef {import("../scene.js").Scene} Scene */
/** @typedef {import("../scene.js").Action} Action */

export function addPlayersMarks() {
  for (const mark of [1, 2]) {
    const name = markNames[mark] ?? "";
    const player = element(`player-${name}`);
    player.prepend(addMark(player, mark, { role: "img", "aria-label": name.toUpperCase(), "aria-hidden": "false" }));
  }
}

/** @param {Scene} scene */
export function drawPlayers({ seats }) {
  for (const seat of seats) {
    const mark = markNames[seat.mark];
    write(`name-${mark}`, seat.name || "…");
    write(`score-${mark}`, String(seat.points));
    element(`player-${mark}`).title = seat.name;
    element(`player-${mark}`).classList.toggle("turn", Boolean(seat.to_move));
  }
}

/** The most characters of a name that a sentence on the screen has room for. */
const longestName = 20;

/**
 * @param {string} sentence
 * @param {Scene} scene
 * @returns {string}
 */
export function withShortNames(sentence, { seats }) {
  let shortened = sentence;
  for (const { name } of seats) {
    const letters = [...name];
    if (letters.length <= longestName) continue;
    shortened = shortened.replaceAll(name, () => `${letters.slice(0, longestName - 1).join("")}…`);
  }
  return shortened;
}

/** @returns {HTMLElement[]} each control that stands for a choice */
export function choiceControls() {
  return /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-choice]")]);
}

/**
 * @param {Scene} scene
 * @param {Action[]} actions that are open
 * @param {boolean} first whether this is the screen's first drawing, which no finger is on its way to
 */
export function drawControls({ link, entry, carrier = "" }, actions, first) {
  for (const control of choiceControls()) {
    const action = actions.find(({ choice }) => choice === control.dataset.choice);
    const button = control.matches("button, a");
    if (action && button && !first && (control.hidden || control.textContent !== action.label)) markFresh(control);
    control.hidden = !action;
    if (action && button) write(control.id, action.label);
  }
  write("invitation", actions.find(({ choice }) => choice === "invite")?.label ?? "");
  write("join-carrier", carrier);
  write("invite-carrier", carrier);
  if (link) field("link").value = new URL(link, location.href).href;

  // A kept game leads back to its room, for as long as that is there.
  const table = link ? undefined : addressOfTable(entry);
  show({ "to-table": table });
  if (table) element("to-table").setAttribute("href", table);
}
