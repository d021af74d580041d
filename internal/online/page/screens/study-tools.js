// The ways out of a study: a link, a file, a picture, and a practice game.

import { boot, levels } from "../boot.js";
import { keep } from "../keep/library.js";
import { recall } from "../keep/memory.js";
import { ask, askOnce, stamp } from "../net/lobby.js";
import { choose } from "../ui/dialog.js";
import { capital } from "../ui/dom.js";
import { addressOf, go } from "../ui/router.js";
import { download, share } from "../ui/send.js";

/** @typedef {import("./study-walk.js").Walk} Walk */
/** @typedef {import("../scene.js").Entry} Entry */

/**
 * @param {string} text of a study, or a game's record
 * @param {import("./study-walk.js").Place} [place] at which it is to open
 * @returns {Promise<string>} what to tell the player, or ""
 */
export async function shareLink(text, place) {
  const { at = 0, shared = 0, rest = [] } = place ?? {};
  const detail = at > 0 ? `?${[at, shared, ...rest].join("-")}` : "";
  const home = boot.site?.address ?? new URL(boot.root ?? location.pathname, location.href).href;
  return share(home + (await askOnce("link", { text })) + detail);
}

/**
 * @param {string} detail of a link
 * @returns {import("./study-walk.js").Place | undefined} the place that it names
 */
export function placeIn(detail) {
  const [at, shared, ...rest] = detail.split("-").map(Number);
  return /^\d{1,6}(-\d{1,6})+$/.test(detail) ? { at, shared, rest } : undefined;
}

/** @param {(command: import("./study-walk.js").Command) => void} run */
export async function confirmDelete(run) {
  const question = "Delete this move, and all that follows it?";
  if (await choose(question, [{ label: "Yes, delete them" }], "Keep them")) run({ verb: "delete" });
}

/**
 * @param {Walk} walk
 * @param {(command: import("./study-walk.js").Command) => void} run
 * @param {boolean} live
 * @param {AbortSignal} signal
 * @returns {Promise<string | void>} what to tell the player
 */
export async function offerTools({ study, place, step }, run, live, signal) {
  const { id, text, title } = study;
  const name = `tictactoe-${id.slice(0, 8)}`;
  const picture = async () => download(`${name}.svg`, await ask("picture", { text, place }, signal));
  const forVariation = [
    { label: "Promote this variation", run: () => run({ verb: "promote" }) },
    { label: "Delete from this move on", run: () => confirmDelete(run) },
  ];
  /** @type {{label: string, run: () => Promise<string | void> | void}[]} */
  const tools = [
    ...(step?.view.in_game ? [] : forVariation),
    { label: "The start, and the summary", run: () => run({ verb: "start" }) },
    { label: "Share a link", run: () => shareLink(text, place) },
    { label: "Download as SGF", run: () => download(`${name}.sgf`, text) },
    ...(live ? [] : [{ label: "Download a picture", run: picture }]),
  ];
  const tool = await choose(title, tools, "Close");
  return tool?.run();
}

/**
 * @param {Walk} walk
 * @param {{label: string, entry: Entry} | undefined} retry
 * @param {AbortSignal} signal
 */
export async function offerPlayOn({ study, place, step }, retry, signal) {
  const { in_game: inGame, at = 0, over } = step?.view ?? {};
  /** @type {(mark: number) => Promise<Entry | undefined>} */
  const playAs = async (mark) => {
    const choices = levels.map((level) => ({ label: capital(level), level }));
    const { level } = (await choose("Against which level?", choices, "Close")) ?? {};
    const question = { ...stamp(), text: study.text, place, name: recall("name"), mark, level };
    return level ? ask("play-on", question, signal) : undefined;
  };
  /** @type {() => Promise<Entry>} */
  const tryAgain = async () => {
    /** @type {import("../scene.js").State} */
    const { page } = await ask("play", { ...stamp(), game: retry?.entry, verb: "retry", moves: at - 1 }, signal);
    return page.entry;
  };
  const ways = [
    ...(retry && inGame && at > 0 ? [{ label: retry.label, begin: tryAgain }] : []),
    ...(over ? [] : ["X", "O"].map((name, i) => ({ label: `Play on as ${name}`, begin: () => playAs(i + 1) }))),
  ];
  const question = ways.length > 0 ? "A practice game, which does not count" : "It is over here: step back first.";
  const entry = await (await choose(question, ways, "Close"))?.begin();
  if (!entry) return;
  await keep(entry);
  if (!signal.aborted) go(addressOf("game", entry.id));
}
