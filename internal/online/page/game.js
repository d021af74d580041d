// The game's page. It draws the scene that the server sends, and asks it for every change.

import "./taps.js";
import { call, insist, refusalOf } from "./api.js";
import { Board } from "./board.js";
import { celebrate } from "./confetti.js";
import { attempt, element, field, keepFocus, onSubmit, sentence, show, write } from "./dom.js";
import { Follower } from "./follow.js";
import { addMark } from "./marks.js";
import { forgetSeat, joiningKey, recall, recallSeat, remember, rememberSeat } from "./memory.js";
import { Past } from "./past.js";
import { markNames } from "./scene.js";

/** @typedef {import("./scene.js").State} State */
/** @typedef {import("./scene.js").Action} Action */

const id = (location.pathname.split("/")[2] ?? "").toLowerCase();
/** @type {Record<string, string>} where a verb goes, if not to the route of its name */
const paths = { move: `/api/games/${id}/moves`, undo: `/api/games/${id}/takeback`, retry: `/page/games/${id}/retry` };

/** @type {{sentences: Record<string, string>}} */
const { sentences } = await insist("/page/menu", { body: {} });

let ticket = recallSeat(id);
/** @type {State} */
let state;
/** @type {"" | "lost" | "gone"} */
let trouble = "";
/** @type {{cell?: string} | undefined} what the server has not confirmed yet */
let sending;
/** @type {Action | undefined} what waits for "yes" */
let confirming;
/** @type {{text: string, cell?: string} | undefined} a hint, or why a tap did nothing; until the next change */
let remark;

const board = new Board(element("board"), { choose, point: (text) => write("guide", text || guide()) });
const past = new Past(id, board, { closed: render, retry: (ply) => act("retry", { ply }) });

/**
 * @param {string | undefined} choice
 * @returns {Action | undefined} its action, if it is open
 */
function offered(choice) {
  return trouble === "gone" || state.host_quit ? undefined : state.page.actions.find((action) => action.choice === choice);
}

/** @param {State} next */
function accept(next) {
  const was = /** @type {State | undefined} */ (state);
  if (was && next.version < was.version) return;
  state = next;
  if (state.version !== was?.version) {
    confirming = remark = undefined;
    write("problem", "");
    if (ticket) rememberSeat(ticket);
    if (was && state.page.won && !was.page.won) celebrate(element("board"));
    past.follow(state, offered("retry")?.label);
  }
  render();
}

/** @returns {string} */
function guide() {
  return remark?.text ?? (past.isOpen ? "" : (state.page.board.guide ?? ""));
}

function render() {
  const scene = state.page;
  const cells = scene.board.cells.map((cell) => {
    if (cell.playable && cell.name === sending?.cell) return { ...cell, mark: scene.mine, pending: true, playable: false };
    return sending || trouble === "gone" ? { ...cell, playable: false } : cell;
  });
  if (!past.isOpen) board.draw({ ...scene.board, cells }, remark?.cell ? [remark.cell] : []);
  for (const seat of scene.seats) {
    const mark = markNames[seat.mark];
    write(`name-${mark}`, seat.name || "…");
    write(`score-${mark}`, String(seat.points));
    element(`player-${mark}`).classList.toggle("turn", Boolean(seat.to_move) && trouble !== "gone");
  }
  let status = sending ? (sentences.sending ?? "") : scene.status + (scene.thinking ? "…" : "");
  let detail = scene.situation ?? scene.news ?? (scene.remark === scene.goal ? "" : scene.remark);
  if (trouble === "lost" && !state.host_quit) detail = sentences.lost ?? "";
  if (trouble === "gone") [status, detail] = [sentences.gone ?? "", sentences.why_gone ?? ""];
  write("title", scene.title + (scene.draws ? ` · ${scene.draws} drawn` : ""));
  write("goal", scene.goal);
  write("status", status);
  write("detail", detail);
  element("detail").classList.toggle("pressing", Boolean(scene.situation || trouble));
  write("guide", guide());
  write("announcer", [...new Set([scene.played, status, detail, guide()])].join(" "));
  element("table").dataset.trouble = trouble;
  document.title = scene.called && !trouble ? `${sentences.called} · Tic Tac Toe` : "Tic Tac Toe";
  keepFocus(renderControls);
}

function renderControls() {
  element("record").setAttribute("href", `data:text/plain;charset=utf-8,${encodeURIComponent(state.page.record)}`);
  field("link").value = new URL(state.page.link, location.href).href;
  if (!state.page.home) element("logo").removeAttribute("href");
  for (const control of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-choice]"))) {
    const action = offered(control.dataset.choice);
    control.hidden = !action;
    if (action && control.matches("button, a")) write(control.id, action.label);
  }
  if (trouble === "gone") write("home", "New game");
  write("yes", `Yes, ${confirming?.label.toLowerCase()}`);
  show({
    home: state.page.home && (trouble === "gone" || state.status !== "ongoing"),
    actions: !confirming,
    sure: confirming,
    record: state.ply > 0 && trouble !== "gone",
  });
  if (!offered("leave") && trouble !== "gone") write("home", "Home");
}

/**
 * @param {string} text
 * @param {string} [cell] to point at
 */
function say(text, cell) {
  remark = { text, cell };
  render();
}

/** @param {import("./scene.js").Cell} cell */
function choose(cell) {
  if (past.isOpen) past.close();
  else if (trouble === "gone" || sending) return;
  else if (offered("join") || offered("invite")) say(sentences.not_begun ?? "");
  else if (!ticket) say(sentences.watching ?? "");
  else if (cell.playable) act("move", { cell: cell.name });
  else if (!cell.last) void whyNot(cell.name);
}

/**
 * Has the server word its refusal of a move, which no move of another version can become.
 * @param {string} cell
 */
async function whyNot(cell) {
  const { ply, version } = state;
  await call(paths.move ?? "", { body: { cell, ply, version }, token: ticket?.token }).catch((error) => {
    if (refusalOf(error).status === 409 && state.version === version) say(sentence(error.message));
  });
}

/**
 * Sends an action until the server answers. Its version sees to it that nothing is done twice.
 * @param {string} verb
 * @param {{cell?: string, ply?: number}} [details]
 */
function act(verb, details = {}) {
  if (sending) return;
  const body = { ply: state.ply, version: state.version, ...details };
  [sending, confirming, remark] = [details, undefined, undefined];
  render();
  void attempt(async () => {
    try {
      /** @type {State} */
      const next = await insist(paths[verb] ?? `/api/games/${id}/${verb}`, { body, token: ticket?.token });
      if (next.version > state.version) accept(next);
    } catch (error) {
      // A conflict does no harm: an earlier try arrived, or the game moved on. The board tells which.
      if (refusalOf(error).status !== 409) throw error;
      accept(await insist(`/api/games/${id}`, { token: ticket?.token }));
      if (state.version === body.version) say(sentence(refusalOf(error).message));
    } finally {
      sending = undefined;
      render();
    }
  });
}

async function hint() {
  const { version } = state;
  say(sentences.hinting ?? "");
  /** @type {{cell: string, note: string}} */
  const found = await call(`/api/games/${id}/hint`, { token: ticket?.token, wait: 10_000 }).catch((error) => ({ note: sentence(error.message) }));
  if (state.version === version) say(found.note, found.cell);
}

/** The clipboard API needs HTTPS, which a host on the local network does not have. */
async function copyLink() {
  field("link").select();
  const copied = navigator.clipboard
    ? await navigator.clipboard.writeText(field("link").value).then(() => true, () => false)
    : document.execCommand("copy");
  if (copied) write("copy", "Copied");
  else say("The link is selected: copy it by hand.");
}

/**
 * Takes the free seat, or the one that an earlier try got although its answer was lost.
 * @param {string} name
 */
async function join(name) {
  /** @type {import("./api.js").Ticket} */
  const seat = await insist(`/api/games/${id}/join`, { body: { name }, headers: { "Idempotency-Key": joiningKey(id) } });
  rememberSeat((ticket = seat));
  follower.restart();
}

const follower = new Follower(id, () => ticket?.token, {
  state(next) {
    const first = !state;
    trouble = "";
    accept(next);
    if (first && !ticket && !offered("join") && recall(`joining:${id}`)) void join("").catch(() => {});
  },
  lost(gone) {
    trouble = gone ? "gone" : "lost";
    if (gone) forgetSeat(id);
    if (state) render();
    else write("detail", (gone ? sentences.gone : sentences.lost) ?? "");
  },
});

markNames.forEach((name, mark) => mark && element(`player-${name}`).prepend(addMark(element(`player-${name}`), mark, { role: "img", "aria-label": name.toUpperCase(), "aria-hidden": "false" })));
element("record").setAttribute("download", "tictactoe.txt");
field("name").value = recall("name");
onSubmit("join", async () => {
  remember("name", field("name").value);
  await join(field("name").value);
});

for (const button of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("button[data-choice]"))) {
  button.addEventListener("click", () => {
    const action = offered(button.dataset.choice);
    if (action?.choice === "resign" || (action?.choice === "draw" && state.shared)) confirming = action;
    else if (action?.verb) act(action.verb);
    render();
    if (confirming) element("no").focus({ preventScroll: true });
  });
}

/** @type {Record<string, () => unknown>} */
const buttons = {
  yes: () => confirming?.verb && act(confirming.verb),
  no() {
    confirming = undefined;
    render();
  },
  hint,
  review: () => past.review(),
  copy: copyLink,
};
for (const [button, press] of Object.entries(buttons)) element(button).addEventListener("click", () => void attempt(async () => press()));
