// The home page: choose an opponent and a board.

import { call } from "./api.js";
import { element, field, onSubmit, show } from "./dom.js";
import { recall, remember, rememberSeat } from "./memory.js";

function showChoices() {
  show({ "other-row": field("share").checked, "level-row": field("computer").checked, "own-row": !field("preset").value });
}

async function start() {
  const preset = field("preset").value;
  const [width, height, line] = preset ? preset.split(" ") : ["width", "height", "line"].map((id) => field(id).value);
  const name = field("name").value;
  /** @type {import("./api.js").Ticket} */
  const ticket = await call("", { name, board: `${width}x${height}`, line: Math.trunc(Number(line)), misere: field("misere").checked });
  if (field("share").checked) await call(`/${ticket.id}/share`, { name: field("other").value }, ticket.token);
  if (field("computer").checked) await call(`/${ticket.id}/computer`, { level: field("level").value }, ticket.token);
  remember("name", name);
  if (!rememberSeat(ticket)) throw new Error("this browser blocks site data, so it cannot keep your seat");
  location.assign(`/g/${ticket.id}`);
}

field("name").value = recall("name");
element("start").addEventListener("change", showChoices);
addEventListener("pageshow", showChoices);
onSubmit("start", start);
