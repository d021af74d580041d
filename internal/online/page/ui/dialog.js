// Asks one thing, in front of the screen.

import { add, element, write } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));

/** @type {(index: number) => void} */
let settle = () => {};

dialog.addEventListener("cancel", () => settle(-1));
dialog.addEventListener("click", (event) => event.target === dialog && closeDialog());

/**
 * @template {{label: string}} T
 * @param {string} question
 * @param {T[]} answers
 * @param {string} refusal the label of the way out, which the keyboard starts on
 * @returns {Promise<T | undefined>} the answer that is chosen, if any
 */
export function choose(question, answers, refusal) {
  closeDialog();
  write("question", question);
  element("answers").replaceChildren();
  for (const [index, { label }] of [...answers, { label: refusal }].entries()) {
    const button = add(element("answers"), "button", index === answers.length ? { autofocus: "", class: "quiet" } : {});
    button.textContent = label;
    button.addEventListener("click", () => {
      dialog.close();
      settle(index);
    });
  }
  dialog.showModal();
  return new Promise((resolve) => {
    settle = (index) => resolve(answers[index]);
  });
}

/** Takes the question away, unanswered. */
export function closeDialog() {
  dialog.close();
  settle(-1);
}
