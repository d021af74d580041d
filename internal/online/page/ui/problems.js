// Says what has gone wrong, in the place that each screen has for it.

import { capital, element, write } from "./dom.js";

/** What stays wrong from screen to screen, and what has just gone wrong on this one. */
let [lasting, passing] = ["", ""];

function draw() {
  if (document.getElementById("problem")) write("problem", passing || lasting);
}

/** @param {string} text to show until the next change, or "" */
export function complain(text) {
  passing = text;
  draw();
}

/** @param {string} text to show whenever nothing else is, or "" */
export function warn(text) {
  lasting = text;
  draw();
}

/**
 * @param {unknown} error
 * @returns {string} its reason, as a sentence
 */
export function sentenceOf(error) {
  return `${capital(error instanceof Error ? error.message : String(error))}.`;
}

/**
 * Runs an action, and shows why if it fails. One that is called off has not failed.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) complain(sentenceOf(error));
  }
}

/**
 * @param {() => unknown} action
 * @returns {() => Promise<void>} what attempts it afresh, and only once at a time
 */
export function onceAtATime(action) {
  let busy = false;
  return async () => {
    if (busy) return;
    busy = true;
    complain("");
    await attempt(action);
    busy = false;
  };
}

/** @param {Record<string, () => unknown>} actions by the ids of their buttons */
export function onClick(actions) {
  for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", onceAtATime(action));
}

/**
 * Handles a form without leaving the page.
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  const submit = onceAtATime(action);
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    void submit();
  });
}
