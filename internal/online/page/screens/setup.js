// The form for a game of your own: names, sizes, misère and who goes first.

import { presets } from "../boot.js";
import { askOnce } from "../net/lobby.js";
import { add, element, field, show, write } from "../ui/dom.js";
import { complain, onSubmit } from "../ui/problems.js";
import { mount } from "../ui/router.js";
import { bindChoices, recallChoices, start, valuesOf } from "./start.js";

/** @returns {import("../boot.js").Preset | undefined} */
function chosenPreset() {
  return presets.find(({ title }) => title === field("preset").value);
}

function showChoices() {
  const { against, level } = recallChoices();
  const preset = chosenPreset();
  const ordinary = !preset?.parts.variant;
  const about = ordinary && field("misere").checked ? "" : (preset?.about ?? "");
  show({ "other-row": against === "share", "own-row": !preset, "misere-row": ordinary, about });
  write("about", about);
  write("play", against === "friend" ? "Get the link" : against === "share" ? "Play" : `Play against ${level}`);
  complain("");
}

/**
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 * @returns {Promise<import("../boot.js").Parts>}
 */
async function chosenRules(form, signal) {
  const { width, height, line } = valuesOf(form);
  const misere = field("misere").checked;
  const parts = chosenPreset()?.parts;
  if (!parts) return askOnce("rules", { width, height, line, misere }, signal);
  return parts.variant ? parts : { ...parts, misere };
}

/** @param {import("../ui/router.js").Visit} visit */
export function openSetup({ signal }) {
  mount("setup");
  const form = /** @type {HTMLFormElement} */ (element("setup"));
  for (const { title } of presets) add(element("preset"), "option", { value: title }, title);
  add(element("preset"), "option", { value: "own" }, "A size of your own");
  bindChoices(form, showChoices);
  onSubmit("setup", async () => {
    const parts = await chosenRules(form, signal);
    await start(parts, signal, { mark: valuesOf(form).mark, replace: true });
  });
}
