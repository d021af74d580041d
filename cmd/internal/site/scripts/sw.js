// The service worker. It keeps one version of the site whole, and serves that with or without a network.
//
// A new version waits until no tab has the old one, or until the only tab says that no game is open in it.

/* global version */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;
/** Other sites, and other copies of this one, may share the origin and so its caches. */
const family = `tictactoe ${home} `;
const cacheName = family + version.folder;

/**
 * @param {string} name
 * @param {RequestInit} options
 * @returns {Promise<[string, Response]>}
 */
async function fetchWhole(name, options) {
  const response = await fetch(name, options);
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  // A copy, since a browser refuses a page that has come by a redirect.
  return [name, new Response(await response.blob(), { headers: response.headers })];
}

/** Fetches all before it keeps any. It fails, to be tried again on a later visit, if one is not this version's. */
async function install() {
  const fixed = ["index.html", "manifest.json"].map((name) => fetchWhole(name, { cache: "reload" }));
  const assets = Object.entries(version.integrity).map(([name, integrity]) => {
    return fetchWhole(name, { integrity }).catch(() => fetchWhole(name, { integrity, cache: "reload" }));
  });
  const files = await Promise.all([...fixed, ...assets]);
  const page = await files[0]?.[1].clone().text();
  if (!page?.includes(version.folder)) throw new Error("index.html is another version's");
  const cache = await caches.open(cacheName);
  await Promise.all(files.map(([name, response]) => cache.put(name, response)));
}

/** Drops the older versions but for the last, which a tab may have opened a game in just as it made way. */
async function activate() {
  const others = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname === home ? `${home}index.html` : origin + pathname;
  return (await caches.match(address, { cacheName })) ?? (await caches.match(address)) ?? fetch(request);
}

async function takeOverIfAlone() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(home)).length <= 1) await worker.skipWaiting();
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone()));
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(home)) event.respondWith(answer(event.request));
});
