// The game's page. It shows what the server says, and asks it for every change.

import { call } from "./api.js";
import { Board, marksOf } from "./board.js";
import { attempt, element, field, onSubmit, show, write } from "./dom.js";
import { recall, recallSeat, remember, rememberSeat } from "./memory.js";
import { Review } from "./review.js";
import { follow } from "./stream.js";
import { news, situation, status } from "./words.js";

/** @typedef {import("./api.js").State} State */
/** @typedef {import("./api.js").Mark} Mark */

const id = location.pathname.slice("/g/".length).toLowerCase();
let ticket = recallSeat(id);
/** @type {State} */
let state;
/** @type {Board} */
let board;
/** @type {Review} */
let review;
let resigning = false;

/** @returns {Mark | undefined} our mark in this game; each rematch swaps it */
function myMark() {
  if (!ticket || state.round % 2 === 0) return ticket?.mark;
  return ticket.mark === "x" ? "o" : "x";
}

/** @param {State} next */
function accept(next) {
  const was = /** @type {State | undefined} */ (state);
  if (was && next.version < was.version) return;
  state = next;
  if (!was) {
    board = new Board(element("board"), state.position, {
      choose: (cell) => act("moves", cell),
      aim: (cell) => write("detail", `Tap again to play ${cell}.`),
    });
    review = new Review(board);
  }
  if (state.version !== was?.version) {
    resigning = false;
    write("problem", "");
    if (state.status === "ongoing") review.close();
  }
  render(news(state, was, myMark()));
}

/** @param {string} [latest] news to put first */
function render(latest = "") {
  const me = myMark();
  const marks = marksOf(state.position);
  const last = state.moves.at(-1);
  const myTurn = me && state.o && (state.shared ? !state.page.thinking : state.to_move === me);
  if (!review.isOpen) board.draw({ marks, last, line: state.winning_cells, playable: myTurn ? state.page.legal : [], better: [] });

  for (const mark of /** @type {Mark[]} */ (["x", "o"])) {
    write(`name-${mark}`, state.page.names[mark] || "…");
    write(`score-${mark}`, String(state.score[mark]));
    element(`player-${mark}`).classList.toggle("turn", Boolean(state.o) && state.to_move === mark);
  }
  const played = last ? `${state.page.names[/** @type {Mark} */ (marks.get(last))]} played ${board.label(last)}.` : "";
  const draws = state.score.draws ? ` Draws: ${state.score.draws}.` : "";
  const remark = situation(state, me) || latest;
  write("status", status(state, me));
  write("detail", (remark || played || state.page.goal) + draws);
  write("announcer", `${played} ${status(state, me)} ${remark}`);
  document.title = myTurn && state.to_move && !state.shared ? "Your turn · Tic Tac Toe" : "Tic Tac Toe";
  renderControls(me);
}

/** @param {Mark | undefined} me */
function renderControls(me) {
  const over = state.status !== "ongoing";
  const asked = me && state.offer && state.offer.by !== me;
  const playing = me && state.o && !over;
  const focused = document.activeElement;
  field("link").value = state.page.link ?? `${location.origin}/g/${id}`;
  write("resign", resigning ? "Really resign?" : "Resign");
  write("takeback", state.shared ? "Undo" : "Take back");
  write("review", review.isOpen ? "Close review" : "Review");
  show({
    join: !me && !state.o,
    invite: me && !state.o,
    accept: asked,
    decline: asked,
    draw: playing && state.page.draw_in_sight,
    takeback: playing && !state.offer && state.ply > 0,
    resign: playing && !asked,
    rematch: me && over && !state.offer,
    review: over && state.ply > 0,
    home: over && state.shared,
  });
  // A keyboard must not be left on a control that has gone.
  if (focused?.closest("[hidden]")) {
    /** @type {HTMLElement | null} */ (document.querySelector(".cell[tabindex='0']"))?.focus({ preventScroll: true });
  }
}

/**
 * @param {string} route
 * @param {string} [cell]
 */
function act(route, cell) {
  void attempt(async () => {
    if (!state.o) throw new Error("the game begins once both have joined");
    if (!ticket) throw new Error("you are watching this game");
    /** @type {State} */
    const next = await call(`/${id}/${route}`, { cell, ply: state.ply, version: state.version }, ticket.token);
    if (next.version > state.version) accept(next);
  });
}

/** The clipboard API needs HTTPS, which a host on the local network does not have. */
async function copyLink() {
  field("link").select();
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(field("link").value).then(() => true, () => false)
    : document.execCommand("copy");
  if (!copied) throw new Error("the link is selected: copy it by hand");
  write("copy", "Copied");
}

async function toggleReview() {
  const opened = review.isOpen ? review.close() : review.open(id);
  render();
  await opened?.finally(render);
}

const reconnect = follow(id, () => ticket?.token, {
  state: accept,
  lost(gone) {
    const text = gone ? "This game has expired." : "The connection is lost, or the host has left. Trying again.";
    write("detail", text);
    write("announcer", text);
  },
});

field("name").value = recall("name");
onSubmit("join", async () => {
  /** @type {import("./api.js").Ticket} */
  const seat = await call(`/${id}/join`, { name: field("name").value });
  ticket = seat;
  remember("name", field("name").value);
  rememberSeat(seat);
  reconnect();
});

/** @type {Record<string, () => void>} */
const buttons = {
  accept: () => state.offer && act(state.offer.kind),
  decline: () => act("decline"),
  draw: () => act("draw"),
  takeback: () => act("takeback"),
  rematch: () => act("rematch"),
  resign() {
    if (resigning) act("resign");
    resigning = !resigning;
    render();
  },
  review: () => void attempt(toggleReview),
  copy: () => void attempt(copyLink),
};
for (const [button, press] of Object.entries(buttons)) element(button).addEventListener("click", press);
