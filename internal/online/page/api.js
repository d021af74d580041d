// The server's routes.

/** @typedef {"x" | "o"} Mark */
/** @typedef {{id: string, token: string, mark: Mark}} Ticket */

/**
 * @typedef {object} State
 * @property {string} position
 * @property {string[]} moves
 * @property {string} status
 * @property {string[]} winning_cells
 * @property {Mark | ""} to_move
 * @property {number} ply
 * @property {string} o
 * @property {number} version
 * @property {number} round
 * @property {{x: number, o: number, draws: number}} score
 * @property {{kind: "takeback" | "rematch", by: Mark} | null} offer
 * @property {Mark[]} away
 * @property {boolean} shared
 * @property {{names: Record<Mark, string>, summary: string, goal: string, legal: string[],
 *   thinking: boolean, draw_in_sight: boolean, link?: string}} page
 */

/**
 * @param {string} [token]
 * @returns {Record<string, string>}
 */
export function credentials(token) {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

/**
 * Posts a body, or with none gets. It rejects with the server's reason.
 * @template T
 * @param {string} route below /api/games
 * @param {object} [body]
 * @param {string} [token]
 * @returns {Promise<T>}
 */
export async function call(route, body, token) {
  const response = await fetch(`/api/games${route}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...credentials(token) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(20_000),
  }).catch(() => {
    throw new Error("the server cannot be reached: try again in a moment");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.error ?? `the server answered ${response.status}`);
  return answer;
}
