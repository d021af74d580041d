// Follows a game's server-sent events. It uses fetch, because an EventSource cannot send the
// token in a header, and a token must never be in an address.

import { credentials } from "./api.js";

/**
 * @typedef {object} Listener
 * @property {(state: import("./api.js").State) => void} state
 * @property {(gone: boolean) => void} lost gone means that the game no longer exists
 */

/** Three missed heartbeats, in milliseconds. */
const silence = 45_000;

/**
 * Follows a game while the page is visible. A hidden tab frees its stream, since a browser
 * allows only six to a host.
 * @param {string} id
 * @param {() => string | undefined} token
 * @param {Listener} listener
 * @returns {() => void} connects anew
 */
export function follow(id, token, listener) {
  let current = new AbortController();
  const restart = () => {
    current.abort();
    current = new AbortController();
    if (!document.hidden) void persist(id, token(), listener, current.signal);
  };
  document.addEventListener("visibilitychange", restart);
  addEventListener("online", restart);
  restart();
  return restart;
}

/**
 * @param {string} id
 * @param {string | undefined} token
 * @param {Listener} listener
 * @param {AbortSignal} stopped
 */
async function persist(id, token, listener, stopped) {
  for (let pause = 250; !stopped.aborted; pause = Math.min(2 * pause, 4000)) {
    const connection = new AbortController();
    const hangUp = () => connection.abort();
    stopped.addEventListener("abort", hangUp);
    let watchdog = setTimeout(hangUp, silence);
    try {
      const response = await fetch(`/api/games/${id}/events`, { headers: credentials(token), signal: connection.signal });
      if (response.status === 404) return listener.lost(true);
      for await (const data of events(response)) {
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, silence);
        pause = 250;
        if (data) listener.state(JSON.parse(data));
      }
    } catch {
      // However the stream broke, the remedy is the same.
    } finally {
      clearTimeout(watchdog);
      stopped.removeEventListener("abort", hangUp);
      hangUp();
    }
    if (stopped.aborted) return;
    listener.lost(false);
    await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
  }
}

/**
 * Yields the data of each event, and "" for a heartbeat.
 * @param {Response} response
 * @returns {AsyncGenerator<string>}
 */
async function* events(response) {
  if (!response.ok || !response.body) return;
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (rest + chunk.value).split("\n\n");
    rest = blocks.pop() ?? "";
    for (const block of blocks) yield block.startsWith("data:") ? block.slice("data:".length) : "";
  }
}
