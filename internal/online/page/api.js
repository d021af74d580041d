// The server's routes.

/** @typedef {{id: string, token: string}} Ticket */

/**
 * The types of package scene. A mark is 1 for X and 2 for O.
 * @typedef {{name: string, digit?: string, mark?: number, playable?: boolean, last?: boolean, in_line?: boolean,
 *   fading?: boolean, group?: number, sends?: number, preview?: string}} Cell
 * @typedef {{name: string, digit: string, column: number, row: number, side: number, owner?: number,
 *   closed?: boolean, active?: boolean, in_line?: boolean}} Group
 * @typedef {{width: number, height: number, digits?: boolean, cells: Cell[], groups?: Group[], guide?: string}} Board
 * @typedef {{choice: string, label: string, verb?: string}} Action
 * @typedef {object} Scene
 * @property {Board} board
 * @property {{mark: number, name: string, points: number, to_move?: boolean}[]} seats
 * @property {number} draws
 * @property {string} status
 * @property {boolean} [thinking]
 * @property {boolean} [called]
 * @property {string} [situation]
 * @property {string} [played]
 * @property {string} remark
 * @property {Action[]} actions
 * @property {string} [news]
 * @property {string} link
 */

/** @typedef {{ply: number, version: number, page: Scene}} State */

/** The class for each mark. */
export const markNames = ["", "x", "o"];

/** @type {Record<string, string>} the routes that are not named after their verbs */
export const routes = { move: "moves", undo: "takeback" };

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
