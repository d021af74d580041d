// Begins a game, as the player has chosen on home or in the form for their own.

import { boot } from "../boot.js";
import { keep, sweep } from "../keep/library.js";
import { recall, recallObject, remember } from "../keep/memory.js";
import { rememberSeat } from "../keep/rooms.js";
import { invite } from "../keep/tables.js";
import { call } from "../net/http.js";
import { askOnce, stamp } from "../net/lobby.js";
import { addressOf, go } from "../ui/router.js";

/** @returns {Record<string, string>} what was last chosen in each field of either form, by the field's name */
export function recallChoices() {
  const chosen = { against: "computer", level: "auto", ...recallObject("choices"), name: recall("name") };
  return chosen.against === "friend" && !boot.invites ? { ...chosen, against: "computer" } : chosen;
}

/**
 * Fills a form with what was last chosen, and remembers what is chosen in it from now on.
 * @param {HTMLFormElement} form
 * @param {() => void} changed is called now, and after each change
 */
export function bindChoices(form, changed) {
  const inputs = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("input, select")]);
  const chosen = recallChoices();
  for (const input of inputs) {
    const value = chosen[input.name];
    if (value === undefined) continue;
    if (input.type === "radio" || input.type === "checkbox") input.checked = value === input.value;
    else input.value = value;
  }
  form.addEventListener("input", () => {
    const unticked = Object.fromEntries(inputs.map(({ name }) => [name, ""]));
    choose({ ...unticked, ...valuesOf(form) });
    changed();
  });
  changed();
}

/** @param {Record<string, string>} values to remember */
export function choose(values) {
  const chosen = { ...recallChoices(), ...values };
  remember("choices", JSON.stringify(chosen));
  remember("name", chosen.name ?? "");
}

/**
 * @param {HTMLFormElement} form
 * @returns {Record<string, string>}
 */
export function valuesOf(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * @param {import("../boot.js").Parts} parts
 * @param {AbortSignal} signal
 * @param {{mark?: string, replace?: boolean, level?: string}} [options] the player's mark, whether Back is to skip this
 *   screen, and a computer to play in place of the chosen opponent
 */
export async function start(parts, signal, { mark, replace, level: given } = {}) {
  const chosen = recallChoices();
  if (given) Object.assign(chosen, { against: "computer", level: given });
  const { against, level, name, other } = chosen;
  if (against === "friend" && boot.site) {
    const invitation = await invite({ ...parts, name, mark }, signal);
    if (!signal.aborted) go(addressOf("join", invitation), { replace });
    return;
  }
  if (against === "friend") {
    /** @type {import("../keep/rooms.js").Seat} */
    const seat = await call("/api/games", { body: { ...parts, name, mark }, signal });
    rememberSeat(seat);
    go(addressOf("room", seat.id), { replace });
    return;
  }
  const opponent = against === "computer" ? { level } : { other };
  /** @type {import("../scene.js").State} */
  const { page } = await askOnce("begin", { ...parts, ...opponent, ...stamp(), name, mark }, signal);
  await keep(page.entry);
  if (!signal.aborted) go(addressOf("game", page.entry.id), { replace });
  void sweep();
}
