// Lessons and puzzles. The server's tutor deals the cards; this browser keeps the progress.

import "./taps.js";
import { call, pause } from "./api.js";
import { onBack } from "./back.js";
import { Board } from "./board.js";
import { add, attempt, element, keepFocus, show, write } from "./dom.js";
import { recall, recallSeats, remember } from "./memory.js";

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} text
 * @property {"move" | "choice" | "reader" | "moment"} wait
 * @property {import("./scene.js").Picture} [board]
 * @property {number[]} [answers]
 * @property {{label: string, done?: boolean, next?: boolean}[]} [choices]
 */

/** How long each move stays when some are played out, in milliseconds. */
const moment = 900;

/** @type {{place?: object, cards: Card[]}} the rest of the last deal */
let deal = { cards: [] };
const seed = history.state?.seed ?? Math.floor(Math.random() * 2 ** 32);
/** @type {Card | null} */
let card = null;
let busy = false;

// With no card in its history, the page begins at the list.
const inLesson = onBack(() => location.reload());

const board = new Board(element("board"), {
  choose(cell) {
    if (card?.wait === "move" && !cell.mark) reply({ cell: (card.board?.cells.indexOf(cell) ?? -1) + 1 });
  },
  point: (text) => write("guide", text || guide()),
});

/** @returns {boolean} whether the card is part of something that was chosen from the list */
function isLesson() {
  return !location.search && card !== null && card.wait !== "choice";
}

/** @returns {Promise<{record: string, mine: number[]}[]>} */
async function ownGames() {
  /** @type {(import("./scene.js").State | undefined)[]} */
  const states = await Promise.all(recallSeats().map(({ id, token }) => call(`/api/games/${id}`, { token }).catch(() => undefined)));
  return states.flatMap((state) => (state && (state.shared || state.status !== "ongoing") ? [{ record: state.page.record, mine: [1, 2] }] : []));
}

/** @returns {string} */
function guide() {
  return (card?.wait === "move" && card.board?.guide) || "";
}

/**
 * @param {{cell?: number, choice?: number}} answer
 */
function reply(answer) {
  if (busy) return;
  if (deal.cards.length > 0) return take(deal);
  busy = true;
  void attempt(async () => {
    const now = new Date();
    const body = {
      ...answer,
      place: deal.place,
      seed,
      activity: location.search.slice(1) || "learn",
      parts: JSON.parse(recall("rules") || "{}"),
      today: new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10),
      progress: recall("progress"),
      games: answer.cell || !location.search ? [] : await ownGames(),
    };
    /** @type {{place: object, cards: Card[], progress: string}} */
    const next = await call("/page/tutor", { body, wait: 20_000 })
      .catch((error) => {
        show({ next: card?.wait !== "move" });
        throw error;
      })
      .finally(() => (busy = false));
    remember("progress", next.progress);
    take(next);
  });
}

/**
 * Shows a card, and keeps it in the tab's history, so that a reload goes on from there.
 * @param {{place?: object, cards: Card[]}} next
 */
function take(next) {
  card = next.cards[0] ?? null;
  deal = { place: next.place, cards: next.cards.slice(1) };
  inLesson(isLesson());
  if (card?.wait !== "choice") history.replaceState({ ...history.state, seed, place: next.place, cards: next.cards }, "");
  keepFocus(render);
  if (card?.wait === "moment") void pause(moment).then(() => card === next.cards[0] && reply({}));
}

function render() {
  show({ next: card?.wait === "reader", answer: card?.wait === "move", done: !card, list: isLesson() });
  if (!card) return write("text", "That is all for today. Come back tomorrow for another.");
  const { title, text, board: picture, answers = [], choices = [] } = card;
  show({ board: picture });
  if (picture) board.draw(picture, answers.map((tile) => picture.cells[tile - 1]?.name ?? ""));
  write("title", title);
  write("text", text);
  write("guide", guide());
  element("choices").replaceChildren();
  choices.forEach(({ label, done, next }, i) => {
    const button = add(element("choices"), "button", { class: next ? "primary" : "" });
    button.textContent = `${i + 1}. ${label}${done ? " ✓" : ""}`;
    button.addEventListener("click", () => reply({ choice: i + 1 }));
  });
  if (card.wait === "reader") element("next").focus({ preventScroll: true });
}

for (const button of ["next", "answer"]) element(button).addEventListener("click", () => reply({}));
element("list").addEventListener("click", (event) => {
  event.preventDefault();
  history.back();
});
if (history.state?.cards) take(history.state);
else reply({});
