// The studies that this browser keeps: games from elsewhere, and its own once a variation has been tried in them.

import { askToPersist, findNotes, read, update } from "./database.js";

/**
 * A study as the lobby opens it. Its id is from the text that it had at first.
 * @typedef {{id: string, text: string, title: string, picture: import("../scene.js").Thumbnail, record: string,
 *   moves: number, remark?: string, date?: number}} Study
 */

const prefix = "study:";

/**
 * @param {string} id
 * @returns {Promise<Study | undefined>}
 */
export async function readStudy(id) {
  const [study] = await read("notes", [prefix + id]);
  return study;
}

/**
 * Keeps a study, unless another tab has changed it since it was seen.
 * @param {Study} study
 * @param {string} [seen] its text before. Without that it is kept only if it is new
 * @returns {Promise<Study>} as it is kept
 */
export async function keepStudy(study, seen) {
  const key = prefix + study.id;
  let kept = study;
  await update("notes", [key], ([stored]) => {
    kept = stored && stored.text !== seen ? stored : { ...study, date: Date.now() };
    return kept === stored ? {} : { [key]: kept };
  });
  askToPersist();
  return kept;
}

/** @returns {Promise<Study[]>} the latest first */
export async function listStudies() {
  const studies = await findNotes(prefix);
  return studies.sort((a, b) => b.date - a.date);
}

/** @param {string} id */
export async function dropStudy(id) {
  await update("notes", [prefix + id], () => ({ [prefix + id]: null }));
}
