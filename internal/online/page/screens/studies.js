// The way in to the study board for a game from elsewhere: a paste, a file or a link. It lists those that are kept.

import { Board } from "../board/board.js";
import { addThumbnail } from "../board/thumbnail.js";
import { boot, presets } from "../boot.js";
import { recall, remember } from "../keep/memory.js";
import { dropStudy, keepStudy, listStudies, readStudy } from "../keep/studies.js";
import { ask } from "../net/lobby.js";
import { codeOf } from "../net/refusal.js";
import { dateOf } from "../ui/dates.js";
import { choose } from "../ui/dialog.js";
import { add, addIcon, element, field, show, write } from "../ui/dom.js";
import { attempt, complain, onClick, onceAtATime, sentenceOf } from "../ui/problems.js";
import { addressOf, go, goUp, mount } from "../ui/router.js";
import { placeIn } from "./study-tools.js";
import { StudyBoard } from "./study.js";

/** @typedef {import("../keep/studies.js").Study} Study */
/** @typedef {import("../boot.js").Parts} Parts */

/** @param {Study} study to keep and to show. If it was opened before, it has the variations from then. */
export async function enterStudy(study) {
  await keepStudy(study);
  go(addressOf("study", study.id));
}

/**
 * @param {Blob} file
 * @param {Parts} parts
 * @param {AbortSignal} signal
 */
async function openFile(file, parts, signal) {
  // One byte too many is enough for the lobby to refuse it.
  const bytes = new Uint8Array(await file.slice(0, boot.menu.most_study + 1).arrayBuffer());
  const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  await enterStudy(await ask("open", { data, parts }, signal));
}

/**
 * @param {string} text
 * @returns {Blob} with a byte order mark, since it is no longer in any charset that it may name
 */
function fileOf(text) {
  return new Blob([`\uFEFF${text}`]);
}

/**
 * Opens whatever is dropped on the screen, or pasted outside a field.
 * @param {AbortSignal} signal
 * @param {() => Parts} parts
 */
export function acceptGames(signal, parts) {
  /** @type {(event: Event, brought: DataTransfer | null) => void} */
  const accept = (event, brought) => {
    const file = brought?.files[0];
    const text = brought?.getData("text/plain");
    const intoField = event.target instanceof Element && event.target.closest("textarea");
    if (!file && (!text || intoField)) return;
    event.preventDefault();
    void attempt(() => openFile(file ?? fileOf(text ?? ""), parts(), signal));
  };
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  document.addEventListener("drop", (event) => accept(event, event.dataTransfer), { signal });
  document.addEventListener("paste", (event) => accept(event, event.clipboardData), { signal });
}

/** @param {Study} study */
function addRow({ id, title, picture, moves, date = 0 }) {
  const row = add(element("games"), "li");
  const link = add(row, "a", { href: addressOf("study", id) });
  addThumbnail(link, picture);
  const lines = add(link, "span", { class: "lines" });
  add(lines, "b", {}, title);
  add(lines, "span", {}, moves > 0 ? `Moves: ${moves}` : "A position");
  add(lines, "span", {}, dateOf(date));
  const button = add(row, "button", { class: "round", "aria-label": `Delete ${title}` });
  addIcon(button, "close");
  const confirm = async () => {
    if (!(await choose(`Delete this study for good?\n${title}`, [{ label: "Yes, delete it" }], "Keep it"))) return;
    await dropStudy(id);
    row.remove();
  };
  button.addEventListener("click", () => void attempt(confirm));
}

/** @param {import("../ui/router.js").Visit} visit */
export async function openStudies({ signal }) {
  mount("studies");
  for (const { title } of presets) add(element("preset"), "option", { value: title }, title);
  field("preset").value = recall("study-game") || field("preset").value;
  field("preset").addEventListener("change", () => remember("study-game", field("preset").value));
  // With the first game, a board's own size holds.
  const parts = () => presets.slice(1).find(({ title }) => title === field("preset").value)?.parts ?? {};
  acceptGames(signal, parts);
  onClick({
    open: () => openFile(fileOf(field("pasted").value), parts(), signal),
    "file-button": () => field("file").click(),
    arrange: () => go(addressOf("arrange", field("preset").value)),
  });
  const openChosen = async () => {
    const file = field("file").files?.[0];
    field("file").value = ""; // so that the same file can be chosen again
    if (file) await openFile(file, parts(), signal);
  };
  field("file").addEventListener("change", onceAtATime(openChosen));
  const studies = await listStudies();
  if (!signal.aborted) studies.forEach(addRow);
}

/**
 * @param {import("../ui/router.js").Visit} visit
 * @returns {Promise<Study | string>} or why there is none
 */
async function studyAt({ name, id, signal }) {
  if (name === "study") return (await readStudy(id)) ?? "A study is kept in the browser that opened it.";
  try {
    return await keepStudy(await ask("open", { packed: id || "." }, signal));
  } catch (error) {
    if (!codeOf(error)) throw error;
    return sentenceOf(error);
  }
}

/** @param {import("../ui/router.js").Visit} visit for a kept study, or for a link */
export async function openStudy(visit) {
  const { signal } = visit;
  mount("game");
  element("table").classList.add("looking-back");
  show({ coach: true, actions: false });
  const study = await studyAt(visit);
  signal.throwIfAborted();
  if (typeof study === "string") {
    mount("missing");
    write("advice", study);
    return;
  }
  /** @type {import("../board/board.js").Listener} */
  const listener = { choose: (cell) => board.choose(cell), point: (text) => board.point(text) };
  const setting = { reviewed: true, place: placeIn(visit.detail) };
  const board = new StudyBoard(study, new Board(element("board"), listener, signal), setting, signal);
  complain(study.remark ?? "");
  onClick({ more: () => board.offerTools() });
  element("logo").setAttribute("aria-label", "Your studies");
  element("logo").addEventListener("click", (event) => {
    event.preventDefault();
    goUp("study", "#/study");
  });
}
