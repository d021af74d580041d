// The types of package scene, and of the lobby's answers that hold them. A mark is 1 for X and 2 for O.

/**
 * @typedef {{name: string, digit?: string, mark?: number, playable?: boolean, last?: boolean, in_line?: boolean,
 *   fading?: boolean, life?: number, pending?: boolean, group?: number, sends?: number, preview?: string,
 *   badge?: string, proven?: boolean}} Cell
 * @typedef {{name: string, digit: string, column: number, row: number, side: number, owner?: number,
 *   closed?: boolean, active?: boolean, in_line?: boolean}} Group
 * @typedef {{width: number, height: number, digits?: boolean, cells: Cell[], groups?: Group[],
 *   strokes?: [number, number][], guide?: string, legend?: string,
 *   threats?: {mark: number, ends: [number, number]}[]}} Picture
 * @typedef {{width: number, height: number, marks: string, fading?: number, line?: number[],
 *   lives?: Record<number, number>, owners?: string}} Thumbnail
 * @typedef {{choice: string, label: string, verb?: string, question?: string,
 *   answers?: {label: string, by?: number, rules?: import("./boot.js").Parts}[]}} Action
 */

/**
 * A game as the library keeps it. Only its cover is for the page to read.
 * @typedef {object} Entry
 * @property {string} id
 * @property {string} record
 * @property {number[]} [mine]
 * @property {string} [room]
 * @property {string} [invitation]
 * @property {number} [version]
 * @property {{rank: number, date: number, title: string, players: string, status: string, picture: Thumbnail,
 *   begun?: boolean, live?: boolean, outcome?: string}} cover
 */

/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {string} goal
 * @property {string} how_to_play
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
 * @property {string} [carrier]
 * @property {string} [receipt]
 * @property {Action[]} actions
 * @property {string} [news]
 * @property {string} [link]
 * @property {Entry} entry
 * @property {unknown} [history]
 */

/**
 * @typedef {{ply: number, version: number, premise: string, round: number, status: string, shared: boolean,
 *   host_quit?: boolean, page: Scene}} State
 */

/** The class for each mark. */
export const markNames = ["", "x", "o"];
