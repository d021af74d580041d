// The game's page. It draws the scene that the server sends, and asks it for every change.

import { call, markNames, routes } from "./api.js";
import { Board } from "./board.js";
import { attempt, element, field, onSubmit, write } from "./dom.js";
import { recall, recallSeat, remember, rememberSeat } from "./memory.js";
import { Review } from "./review.js";
import { follow } from "./stream.js";

/** @typedef {import("./api.js").State} State */

const id = location.pathname.slice("/g/".length).toLowerCase();
let ticket = recallSeat(id);
/** @type {State} */
let state;
/** @type {Board} */
let board;
/** @type {Review} */
let review;
let resigning = false;

/**
 * @param {string | undefined} choice
 * @returns {import("./api.js").Action | undefined} its action, if it is open
 */
function offered(choice) {
  return state.page.actions.find((action) => action.choice === choice);
}

/** @param {State} next */
function accept(next) {
  const was = /** @type {State | undefined} */ (state);
  if (was && next.version < was.version) return;
  state = next;
  if (!was) {
    board = new Board(element("board"), state.page.board, {
      choose: (cell) => act("move", cell),
      point: (cell, aimed) => write("guide", [cell?.preview ?? state.page.board.guide, aimed && `Tap again to play ${cell?.name}.`].filter(Boolean).join(" ")),
    });
    review = new Review(board);
  }
  if (state.version !== was?.version) {
    resigning = false;
    write("problem", "");
    if (!offered("review")) review.close();
  }
  render();
}

function render() {
  const scene = state.page;
  if (!review.isOpen) board.draw(scene.board);
  for (const seat of scene.seats) {
    const mark = markNames[seat.mark];
    write(`name-${mark}`, seat.name || "…");
    write(`score-${mark}`, String(seat.points));
    element(`player-${mark}`).classList.toggle("turn", Boolean(seat.to_move));
  }
  const status = scene.status + (scene.thinking ? "…" : "");
  const remark = scene.situation ?? scene.news ?? scene.remark;
  write("status", status);
  write("detail", remark + (scene.draws ? ` Draws: ${scene.draws}.` : ""));
  write("guide", scene.board.guide ?? "");
  write("announcer", [...new Set([scene.played, status, remark, scene.board.guide])].join(" "));
  document.title = scene.called ? "Your turn · Tic Tac Toe" : "Tic Tac Toe";
  renderControls();
}

function renderControls() {
  const focused = document.activeElement;
  field("link").value = new URL(state.page.link, location.href).href;
  for (const control of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-choice]"))) {
    const action = offered(control.dataset.choice);
    control.hidden = !action;
    if (action && control.matches("button, a")) write(control.id, action.label);
  }
  if (resigning) write("resign", "Really resign?");
  if (review.isOpen) write("review", "Close review");
  // A keyboard must not be left on a control that has gone.
  if (focused?.closest("[hidden]")) {
    /** @type {HTMLElement | null} */ (document.querySelector(".cell[tabindex='0']"))?.focus({ preventScroll: true });
  }
}

/**
 * @param {string} verb
 * @param {string} [cell]
 */
function act(verb, cell) {
  void attempt(async () => {
    if (offered("join") || offered("invite")) throw new Error("the game begins once both have joined");
    if (!ticket) throw new Error("you are watching this game");
    /** @type {State} */
    const next = await call(`/${id}/${routes[verb] ?? verb}`, { cell, ply: state.ply, version: state.version }, ticket.token);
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

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("button[data-choice]"))) {
  button.addEventListener("click", () => {
    const verb = offered(button.dataset.choice)?.verb;
    resigning = verb === "resign" && !resigning;
    if (verb && !resigning) act(verb);
    render();
  });
}
element("review").addEventListener("click", () => void attempt(toggleReview));
element("copy").addEventListener("click", () => void attempt(copyLink));
