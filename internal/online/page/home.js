// The home page: start a game, or go back to one.

import "./taps.js";
import { call, insist, refusalOf } from "./api.js";
import { add, attempt, element, field, onSubmit, sentence, show, write } from "./dom.js";
import { addThumbnail } from "./marks.js";
import { forgetSeat, recall, recallSeats, remember, rememberSeat } from "./memory.js";

/** @type {{title: string, about: string, parts: {variant?: string}, board: import("./scene.js").Picture}[]} */
let presets = [];
const form = /** @type {HTMLFormElement} */ (element("start"));

/** @returns {Record<string, string>} */
function choices() {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/** @returns {object} the rules, as a request gives them */
function chosenRules() {
  const { preset, width, height, line, misere } = choices();
  const parts = presets.find(({ title }) => title === preset)?.parts ?? { board: `${width}x${height}`, line: Math.trunc(Number(line)) };
  return "variant" in parts ? parts : { ...parts, misere: Boolean(misere) };
}

function showChoices() {
  const chosen = choices();
  const preset = presets.find(({ title }) => title === chosen.preset);
  const variant = preset?.parts.variant;
  show({ "other-row": chosen.against === "share", "level-row": chosen.against === "computer", "own-row": !preset, "misere-row": !variant });
  const misere = !variant && chosen.misere;
  write("about", misere ? (element("misere-row").textContent ?? "").trim() + "." : (preset?.about ?? ""));
  write("size-problem", "");
  write("play", `Play ${preset?.title.split(",")[0] ?? "your own game"}${misere ? " misère" : ""}${chosen.against === "computer" ? `, ${chosen.level}` : ""}`);
  remember("choices", JSON.stringify(chosen));
  remember("name", chosen.name ?? "");
  remember("rules", JSON.stringify(chosenRules()));
}

function recallChoices() {
  /** @type {Record<string, string>} */
  const chosen = { preset: presets[0]?.title, ...JSON.parse(recall("choices") || "{}"), name: recall("name") };
  for (const input of form.querySelectorAll("input")) {
    const value = chosen[input.name];
    if (input.type === "radio" || input.type === "checkbox") input.checked = value === undefined ? input.defaultChecked : value === input.value;
    else if (value !== undefined) input.value = value;
  }
}

async function start() {
  await loaded;
  const { name, mark, against, other, level } = choices();
  /** @type {import("./api.js").Ticket | undefined} */
  const ticket = await call("/api/games", { body: { name, mark, ...chosenRules() } }).catch((error) => {
    if (refusalOf(error).code !== "bad_rules") throw error;
    write("size-problem", sentence(error.message));
    element("size-problem").scrollIntoView({ block: "center" });
  });
  if (!ticket) return;
  if (against !== "friend") {
    await insist(`/api/games/${ticket.id}/${against}`, { body: { name: other, level }, token: ticket.token }).catch((error) => {
      if (refusalOf(error).status !== 409) throw error; // or an earlier try has seated them
    });
  }
  if (!rememberSeat(ticket)) throw new Error("this browser blocks site data, so it cannot keep your seat");
  location.assign(`/g/${ticket.id}`);
}

/** Lists the unfinished games, and then the latest of the others. */
async function listGames() {
  const games = await Promise.all(
    recallSeats().map(async ({ id, token }) => {
      /** @type {import("./scene.js").State | undefined} */
      const state = await call(`/api/games/${id}`, { token }).catch((error) => refusalOf(error).gone && forgetSeat(id));
      return state ? [{ id, state }] : [];
    }),
  );
  element("games").replaceChildren();
  const over = (/** @type {{state: {status: string}}} */ game) => Number(game.state.status !== "ongoing");
  for (const { id, state } of games.flat().sort((a, b) => over(a) - over(b))) {
    const link = add(add(element("games"), "li", {}), "a", { href: `/g/${id}` });
    addThumbnail(link, state.page.board);
    const words = add(link, "span", {});
    add(words, "b", {}).textContent = state.page.status;
    add(words, "span", {}).textContent = `${state.page.seats.map(({ name }) => name || "…").join(" v ")} · ${state.page.title}`;
  }
  show({ yours: element("games").children.length, "to-yours": element("games").children.length });
}

const loaded = attempt(async () => {
  ({ presets } = await insist("/page/menu", { body: {} }));
  for (const { title, board } of presets) {
    const label = add(element("presets"), "label", { class: "preset" });
    add(label, "input", { type: "radio", name: "preset", value: title });
    addThumbnail(label, board);
    label.append(title);
    element("own").parentElement?.before(label);
  }
  const typed = field("name").value;
  recallChoices();
  field("name").value = typed || field("name").value;
  showChoices();
  form.addEventListener("input", showChoices);
  form.dataset.ready = "";
});

addEventListener("pageshow", () => void listGames());
onSubmit("start", start);
