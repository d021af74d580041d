// Shows the screen that the address names: "#/NAME/ID?DETAIL", or /g/ID for a room. Each screen, and each detail that
// opens within one, has an entry in the tab's history, so that Back closes it.

import { boot } from "../boot.js";
import { closeDialog } from "./dialog.js";
import { element } from "./dom.js";
import { fitAll } from "./fit.js";
import { attempt, complain } from "./problems.js";

/**
 * One stay on a screen.
 * @typedef {object} Visit
 * @property {string} name
 * @property {string} id
 * @property {string} detail
 * @property {string} key that a room's address may bring: /g/ID#KEY
 * @property {AbortSignal} signal ends when the screen is left
 * @property {() => void} [onDetail] for the screen to set
 */

const homePath = boot.root ?? location.pathname;

/** @type {Record<string, (visit: Visit) => unknown>} */
let screens = {};
/** @type {Visit | undefined} */
let current;
let leaving = new AbortController();
/** We have asked to go back, which takes a moment. */
let returning = false;

/** @returns {{name: string, id: string, detail: string, key?: string}} */
function readAddress() {
  const [path = "", detail = ""] = location.hash.slice(1).split("?");
  const room = !boot.site && /^\/g\/([^/]*)/.exec(location.pathname);
  if (room && !path.startsWith("/")) return { name: "room", id: room[1]?.toLowerCase() ?? "", detail, key: path };
  // A server has /learn, and gives this page for an address that it does not know as well.
  if (path === "" && location.pathname !== homePath) return { name: location.pathname.slice(1), id: "", detail };
  const [, name = "", id = ""] = path.split("/");
  return { name: name || "home", id: new URLSearchParams(`id=${id}`).get("id") ?? "", detail };
}

function route() {
  const { name, id, detail, key = "" } = readAddress();
  returning = false;
  closeDialog();
  if (current?.name === name && current.id === id && !key) {
    current.detail = detail;
    current.onDetail?.();
    return;
  }
  leaving.abort();
  leaving = new AbortController();
  const visit = { name, id, detail, key, signal: leaving.signal };
  current = visit;
  document.title = "Tic Tac Toe";
  complain("");
  void attempt(() => (Object.hasOwn(screens, name) ? screens[name]?.(visit) : mount("missing")));
}

/** @param {Record<string, (visit: Visit) => unknown>} all by name */
export function startRouter(all) {
  screens = all;
  addEventListener("popstate", route);
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a[href^='#/'], a[href^='/g/']");
    const plain = !event.ctrlKey && !event.metaKey && !event.shiftKey && !event.defaultPrevented;
    if (!link || !plain) return;
    event.preventDefault();
    go(link.getAttribute("href") ?? "");
  });
  route();
}

/**
 * Puts a screen's HTML in the place of the last one's.
 * @param {string} name
 */
export function mount(name) {
  const screen = element("screen");
  const first = screen.childElementCount === 0;
  screen.replaceChildren(/** @type {HTMLTemplateElement} */ (element(`${name}-screen`)).content.cloneNode(true));
  fitAll(screen);
  complain("");
  scrollTo(0, 0);
  if (!first) screen.querySelector("main")?.focus({ preventScroll: true });
}

/**
 * @param {string} name
 * @param {string} id
 * @returns {string} the address of a screen
 */
export function addressOf(name, id) {
  return name === "room" ? `/g/${id}` : `#/${name}/${encodeURIComponent(id)}`;
}

/**
 * @param {string} address
 * @param {{replace?: boolean}} [options] whether Back is to skip the present screen
 */
export function go(address, { replace = false } = {}) {
  const whole = address.startsWith("#/") ? homePath + address : address;
  if (replace) history.replaceState(history.state, "", whole);
  else history.pushState({ from: current?.name }, "", whole);
  route();
}

/**
 * Goes back to a screen, if that is where this entry came from, and otherwise puts it in this entry's place.
 * @param {string} name
 * @param {string} address
 */
export function goUp(name, address) {
  if (returning) return;
  returning = history.state?.from === name;
  if (returning) history.back();
  else go(address, { replace: true });
}

/**
 * Opens a detail within the present screen, or with "" closes it.
 * @param {string} detail
 */
export function setDetail(detail) {
  if (!current || current.detail === detail) return;
  const plain = location.pathname + (location.hash.split("?")[0] || "#");
  if (detail) go(`${plain}?${detail}`, { replace: current.detail !== "" });
  else goUp(current.name, plain);
}
