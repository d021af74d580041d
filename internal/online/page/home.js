// The home page: choose an opponent and a game.

import { call } from "./api.js";
import { attempt, element, field, onSubmit, show, write } from "./dom.js";
import { recall, remember, rememberSeat } from "./memory.js";

/** @type {{title: string, about: string, parts: {variant?: string}}[]} */
let presets = [];

function showChoices() {
  const preset = presets[Number(field("preset").value)];
  const variant = preset?.parts.variant;
  show({ "other-row": field("share").checked, "level-row": field("computer").checked, "own-row": !preset, "misere-row": !variant });
  write("about", preset && (variant || !field("misere").checked) ? preset.about : "");
}

/** @returns {object} the rules, as a request gives them */
function chosen() {
  const own = { board: `${field("width").value}x${field("height").value}`, line: Math.trunc(Number(field("line").value)) };
  const parts = presets[Number(field("preset").value)]?.parts ?? own;
  return "variant" in parts ? parts : { ...parts, misere: field("misere").checked };
}

async function start() {
  await loaded;
  const name = field("name").value;
  /** @type {import("./api.js").Ticket} */
  const ticket = await call("", { name, ...chosen() });
  if (field("share").checked) await call(`/${ticket.id}/share`, { name: field("other").value }, ticket.token);
  if (field("computer").checked) await call(`/${ticket.id}/computer`, { level: field("level").value }, ticket.token);
  remember("name", name);
  if (!rememberSeat(ticket)) throw new Error("this browser blocks site data, so it cannot keep your seat");
  location.assign(`/g/${ticket.id}`);
}

const loaded = attempt(async () => {
  presets = await (await fetch("/page/menu")).json();
  element("preset").prepend(...presets.map(({ title }, i) => new Option(title, String(i))));
  field("preset").value = "0";
  showChoices();
});

field("name").value = recall("name");
element("start").addEventListener("change", showChoices);
addEventListener("pageshow", showChoices);
onSubmit("start", start);
