// What the page says about a game, in the words that the terminal uses.

/** @typedef {import("./api.js").State} State */
/** @typedef {import("./api.js").Mark} Mark */

/**
 * @param {State} state
 * @param {Mark | undefined} me
 * @returns {string}
 */
export function status(state, me) {
  const { names, summary, thinking } = state.page;
  if (!state.o) return me ? summary : `${names.x} invites you to play.`;
  if (thinking && state.to_move) return `${names[state.to_move]} is thinking…`;
  return me && !state.shared && state.to_move === me ? `Your turn, ${names[me]}.` : summary;
}

/**
 * @param {State} state
 * @param {Mark | undefined} me
 * @returns {string} what holds the game up, or ""
 */
export function situation(state, me) {
  const away = state.away.find((mark) => mark !== me);
  if (away && state.o) return `${state.page.names[away]} has left, and can come back by the same link.`;
  if (state.offer) {
    const wish = state.offer.kind === "takeback" ? "to take back a move" : "for a rematch";
    return state.offer.by === me ? `You have asked ${wish}.` : `${state.page.names[state.offer.by]} asks ${wish}.`;
  }
  if (state.page.draw_in_sight) return "No line can be made any more.";
  return !me && state.o ? "Both seats are taken, so you are watching." : "";
}

/**
 * @param {State} state
 * @param {State | undefined} was
 * @param {Mark | undefined} me
 * @returns {string} what has happened that the board does not show, or ""
 */
export function news(state, was, me) {
  if (!was || !me || was.round !== state.round) return "";
  const other = me === "x" ? "o" : "x";
  if (was.away.includes(other) && !state.away.includes(other)) return `${state.page.names[other]} is back.`;
  const refused = was.offer?.by === me && !state.offer && state.ply === was.ply && state.status === was.status;
  return refused ? `${state.page.names[other]} says no.` : "";
}
