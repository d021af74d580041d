// Gets text out of the page: to a file, to another app or to the clipboard.

import { add } from "./dom.js";

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const address = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  const link = add(document.body, "a", { href: address, download: name, hidden: "" });
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * The clipboard API needs HTTPS, which a host on the local network does not have.
 * @param {string} text
 * @returns {Promise<boolean>} whether it is copied
 */
export async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text).then(() => true, () => false);
  const box = /** @type {HTMLTextAreaElement} */ (add(document.body, "textarea", { class: "unseen" }, text));
  box.select();
  const copied = document.execCommand("copy");
  box.remove();
  return copied;
}

/**
 * Offers text to the device's other apps or, where it has no way to, copies it.
 * @param {string} text
 * @returns {Promise<string>} what to tell the player, or ""
 */
export async function share(text) {
  if (navigator.share) return navigator.share({ text }).then(() => "");
  if (await copy(text)) return "Copied: paste it into a message.";
  throw new Error("this browser can neither share nor copy");
}
