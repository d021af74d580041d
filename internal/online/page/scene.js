// The types of package scene. A mark is 1 for X and 2 for O.

/**
 * @typedef {{name: string, digit?: string, mark?: number, playable?: boolean, last?: boolean, in_line?: boolean,
 *   fading?: boolean, pending?: boolean, group?: number, sends?: number, preview?: string}} Cell
 * @typedef {{name: string, digit: string, column: number, row: number, side: number, owner?: number,
 *   closed?: boolean, active?: boolean, in_line?: boolean}} Group
 * @typedef {{width: number, height: number, digits?: boolean, cells: Cell[], groups?: Group[],
 *   strokes?: [number, number][], guide?: string}} Picture
 * @typedef {{choice: string, label: string, verb?: string}} Action
 * @typedef {object} Scene
 * @property {string} title
 * @property {string} goal
 * @property {Picture} board
 * @property {{mark: number, name: string, points: number, to_move?: boolean}[]} seats
 * @property {number} draws
 * @property {string[]} moves
 * @property {string} status
 * @property {boolean} [thinking]
 * @property {boolean} [called]
 * @property {boolean} [won]
 * @property {number} [mine]
 * @property {string} [situation]
 * @property {string} [played]
 * @property {string} remark
 * @property {Action[]} actions
 * @property {string} [news]
 * @property {string} record
 * @property {string} link
 * @property {boolean} home
 * @typedef {{ply: number, version: number, round: number, status: string, shared: boolean, host_quit?: boolean, page: Scene}} State
 */

/** The class for each mark. */
export const markNames = ["", "x", "o"];

/**
 * @param {Picture} start
 * @param {{changes: Picture}[]} frames
 * @returns {Picture} the start, after the changes of each frame
 */
export function after(start, frames) {
  const pictures = [start, ...frames.map(({ changes }) => changes)];
  const cells = new Map(pictures.flatMap((picture) => picture.cells).map((cell) => [cell.name, cell]));
  return { ...(pictures.at(-1) ?? start), cells: [...cells.values()] };
}
