// "Your games": the library as a list, and the way to take it elsewhere.

import { addThumbnail } from "../board/thumbnail.js";
import { discard, finished, listed, onLibraryChange, unfinished } from "../keep/library.js";
import { addressOfTable } from "../keep/rooms.js";
import { exportAll, importAll } from "../keep/transfer.js";
import { dateOf } from "../ui/dates.js";
import { choose } from "../ui/dialog.js";
import { add, addIcon, element, field, show, write } from "../ui/dom.js";
import { attempt, complain, onClick, onceAtATime } from "../ui/problems.js";
import { addressOf, go, mount } from "../ui/router.js";
import { download } from "../ui/send.js";
import { shareLink } from "./study-tools.js";

/** @typedef {import("../scene.js").Entry} Entry */
/** @typedef {{label: string, run: () => unknown}} Errand */

/** How many games the list shows at first. */
const pageSize = 30;

/**
 * @param {Entry} entry
 * @returns {string} where it opens: in its room while it is being played there, and otherwise by itself
 */
export function addressOfEntry(entry) {
  return (entry.cover.live && addressOfTable(entry)) || addressOf("game", entry.id);
}

/**
 * @param {Entry} entry
 * @param {(text: string) => void} tell
 * @returns {Errand[]} the ways to send a game elsewhere
 */
export function sending({ id, record }, tell) {
  return [
    { label: "Share", run: async () => tell(await shareLink(record)) },
    { label: "Download", run: () => download(`tictactoe-${id}.txt`, record) },
  ];
}

/** @param {Entry} entry */
async function confirmDelete({ id, cover }) {
  const sure = await choose(`Delete this game for good?\n${cover.players}`, [{ label: "Yes, delete it" }], "Keep it");
  if (sure) await discard([id]);
}

/** @param {Entry} entry */
async function offerErrands(entry) {
  const { id, cover } = entry;
  const review = { label: "Review", run: () => go(`${addressOf("game", id)}?past`) };
  /** @type {Errand[]} */
  const errands = [
    ...(cover.begun && !cover.live ? [review] : []),
    ...sending(entry, (text) => write("news", text)),
    { label: "Delete", run: () => confirmDelete(entry) },
  ];
  const errand = await choose(`${cover.players}\n${cover.title}`, errands, "Close");
  await errand?.run();
}

/** @param {Entry} entry */
function addRow(entry) {
  const { cover } = entry;
  const row = add(element("games"), "li", { class: cover.rank === unfinished ? "unfinished" : "" });
  const link = add(row, "a", { href: addressOfEntry(entry) });
  addThumbnail(link, cover.picture);
  const lines = add(link, "span", { class: "lines" });
  add(lines, "b", {}, cover.status);
  add(lines, "span", {}, cover.players);
  add(lines, "span", {}, cover.title);
  add(lines, "span", {}, dateOf(cover.date));
  const more = add(row, "button", { class: "round", "aria-label": `More for ${cover.players}` });
  addIcon(more, "more");
  more.addEventListener("click", () => void attempt(() => offerErrands(entry)));
}

/** @param {AbortSignal} signal */
async function importChosen(signal) {
  const file = field("file").files?.[0];
  if (!file) return;
  write("news", "Importing…");
  try {
    const { done, faults } = await importAll(file, signal);
    signal.throwIfAborted();
    write("news", done);
    complain(faults.length > 1 ? `${faults[0]} And ${faults.length - 1} more.` : (faults[0] ?? ""));
  } catch (error) {
    if (!signal.aborted) write("news", "");
    throw error;
  } finally {
    if (!signal.aborted) field("file").value = ""; // so that the same file can be chosen again
  }
}

/** @param {import("../ui/router.js").Visit} visit */
export async function openGames({ signal }) {
  mount("games");
  let count = pageSize;
  const draw = async () => {
    const entries = await listed(finished, unfinished, count + 1);
    if (signal.aborted) return;
    element("games").replaceChildren();
    entries.slice(0, count).forEach(addRow);
    show({ none: entries.length === 0, older: entries.length > count });
  };
  onClick({
    older() {
      count *= 2;
      return draw();
    },
    export: exportAll,
    import: () => field("file").click(),
  });
  field("file").addEventListener("change", onceAtATime(() => importChosen(signal)));
  onLibraryChange(() => void draw(), signal);
  await draw();
}
