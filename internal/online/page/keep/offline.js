// Installs the site, so that it works with no network, and lets a new version in at a moment when no game is open.

import { engineEvents } from "../net/engine.js";
import { recall, remember } from "./memory.js";

/** How many milliseconds pass between two looks for a new version, in a tab that is never closed. */
const lookEvery = 3_600_000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let [atHome, outdated, lastLook] = [false, false, Date.now()];

function changeVersion() {
  if (!atHome) return;
  if (outdated) location.reload();
  else registration?.waiting?.postMessage("take over, if this is the only tab");
}

async function register() {
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  workers.addEventListener("controllerchange", () => {
    outdated ||= controlled; // the first to take control has this very version
    controlled = true;
    changeVersion();
  });
  registration = await workers.register("sw.js", { updateViaCache: "none" });
  const watch = () => registration?.installing?.addEventListener("statechange", changeVersion);
  registration.addEventListener("updatefound", watch);
  watch();
  changeVersion();
}

/** Begins once the engine has arrived, so that the two do not share a slow line. It needs HTTPS or localhost. */
export function installSite() {
  if (!("serviceWorker" in navigator)) return;
  engineEvents.addEventListener("ready", () => void register().catch(() => {}), { once: true });
}

/** @param {AbortSignal} signal which ends when home is left, or a game is on its way */
export function allowNewVersion(signal) {
  atHome = true;
  signal.addEventListener("abort", () => (atHome = false));
  changeVersion();
  if (Date.now() - lastLook < lookEvery) return;
  lastLook = Date.now();
  void registration?.update().catch(() => {});
}

/** @returns {boolean} true once, in Safari on an iPhone or an iPad, whose own property this is */
export function shouldSuggestHomeScreen() {
  const inSafari = "standalone" in navigator && navigator.standalone === false && navigator.maxTouchPoints > 0;
  if (!inSafari || recall("suggested")) return false;
  remember("suggested", "yes");
  return true;
}
