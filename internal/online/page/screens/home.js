// Home: one tap starts a game, or goes on with one.

import { addThumbnail } from "../board/thumbnail.js";
import { boot, levels } from "../boot.js";
import { listed, onLibraryChange, unfinished } from "../keep/library.js";
import { allowNewVersion, shouldSuggestHomeScreen } from "../keep/offline.js";
import { catchUpTables } from "../keep/tables.js";
import { pause } from "../net/refusal.js";
import { add, capital, element, show, write } from "../ui/dom.js";
import { attempt, complain } from "../ui/problems.js";
import { go, mount } from "../ui/router.js";
import { addressOfEntry } from "./games.js";
import { bindChoices, choose, recallChoices, start } from "./start.js";
import { acceptGames } from "./studies.js";
import { addTiles } from "./tiles.js";

/** How many milliseconds home waits for the library, so that nothing moves once it is drawn. */
const patience = 400;

function addLevels() {
  levels.forEach((level, i) => {
    const label = add(element("levels"), "label");
    add(label, "input", { type: "radio", name: "level", value: level });
    add(label, "span", { class: "stars", "aria-hidden": "true" }, level === "auto" ? "fits you" : "★".repeat(i + 1));
    label.append(capital(level));
  });
}

function showOpponent() {
  const { against } = recallChoices();
  show({ levels: against === "computer", "about-share": against === "share", "about-friend": against === "friend" });
}

/** @param {import("../scene.js").Entry | undefined} entry */
function showUnfinished(entry) {
  show({ "go-on": entry });
  if (!entry) return;
  element("go-on").setAttribute("href", addressOfEntry(entry));
  element("go-on-picture").replaceChildren();
  addThumbnail(element("go-on-picture"), entry.cover.picture);
  write("go-on-players", entry.cover.players);
}

/** @param {AbortSignal} signal */
function offerGames(signal) {
  // A game that is tapped takes the place of whatever was on its way: another game, or a new version.
  let starting = new AbortController();
  signal.addEventListener("abort", () => starting.abort());
  allowNewVersion(starting.signal);
  addTiles(element("presets"), (preset, tile) => {
    const { against, name } = recallChoices();
    if (against === "friend" && !name) {
      // The friend is to be told who invites them.
      choose({ preset: preset.title, misere: "" });
      go("#/new");
      return;
    }
    starting.abort();
    starting = new AbortController();
    complain("");
    tile.setAttribute("aria-busy", "true");
    void attempt(() => start(preset.parts, starting.signal, { mark: "x" }))
      .then(() => tile.removeAttribute("aria-busy"));
  });
}

/** @param {import("../ui/router.js").Visit} visit */
export async function openHome({ signal }) {
  const latest = async () => (await listed(unfinished, unfinished, 1))[0];
  const first = latest();
  await Promise.race([first, pause(patience)]);
  signal.throwIfAborted();
  mount("home");
  show({ "friend-choice": boot.invites, tip: boot.site && shouldSuggestHomeScreen() });
  element("seen").addEventListener("click", () => show({ tip: false }));
  addLevels();
  bindChoices(/** @type {HTMLFormElement} */ (element("choices")), showOpponent);
  offerGames(signal);
  acceptGames(signal, () => ({}));

  /** @type {(entry: import("../scene.js").Entry | undefined) => void} */
  const showIfHere = (entry) => void (signal.aborted || showUnfinished(entry));
  onLibraryChange(() => void latest().then(showIfHere), signal);
  showIfHere(await first);
  await catchUpTables(signal);
}
