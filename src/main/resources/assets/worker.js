/**
 * The service worker. It keeps one release's scripts and styles, the pads that were opened, and a page that lists them.
 * The network comes first, so nobody with a signal sees an old page. Moves are not kept here, and outlast any release.
 */

/** OfflinePages.java sets the two fields, and then imports this. */
const worker = /** @type {ServiceWorkerGlobalScope & {release: string, assets: string[]}} */ (
  /** @type {unknown} */ (self)
);

const SHELL = `shell ${worker.release}`;
const ASSETS = `/assets/${worker.release}/`;
const OFFLINE = "/offline";
const PADS_KEPT = 20;

/** One bar of signal can leave a request open for minutes. */
const PATIENCE_MS = 4000;

/** @param {string} name */
const isCurrent = (name) => name.endsWith(` ${worker.release}`);

/** Fails with no signal. What the server no longer has or shows is left out. @param {Cache} cache @param {string} path */
async function fill(cache, path) {
  const response = await fetch(path, { redirect: "manual" });
  if (response.status >= 500) throw new Error(`${path} answered ${response.status}`);
  if (!response.ok) return;
  // A pad is kept only as its own scorer sees it.
  if (!path.startsWith("/games/") || (await response.clone().text()).includes("data-stored=")) {
    await cache.put(path, response);
  }
}

/** @param {Cache} cache */
async function pathsIn(cache) {
  return (await cache.keys()).map(({ url }) => new URL(url).pathname);
}

/** Fetches again all that the release before had kept. If any of that fails, the release before stays. */
async function install() {
  await (await caches.open(SHELL)).addAll([OFFLINE, ...worker.assets]);
  for (const name of (await caches.keys()).filter((one) => !isCurrent(one))) {
    const cache = await caches.open(name.replace(/\S+$/, worker.release));
    const had = await pathsIn(cache);
    for (const old of await pathsIn(await caches.open(name))) {
      const path = old.replace(/^\/assets\/\w+\//, ASSETS);
      if (!had.includes(path)) await fill(cache, path);
    }
  }
  await worker.skipWaiting();
}

async function activate() {
  for (const name of await caches.keys()) if (!isCurrent(name)) await caches.delete(name);
  await worker.clients.claim();
}

/** @param {{path: string, release: string, player: string, assets: string[]}} pad */
async function keep({ path, release, player, assets }) {
  // The page asks again once its own release has taken over.
  if (release !== worker.release) return worker.registration.update();
  const pads = await caches.open(`pads ${player} ${release}`);
  const shell = await caches.open(SHELL);
  const had = await pathsIn(shell);
  const lacking = new Set(assets.filter((asset) => asset.startsWith(ASSETS) && !had.includes(asset)));
  await Promise.all([...lacking].map((asset) => fill(shell, asset)));
  await fill(pads, path);
  for (const old of (await pads.keys()).slice(0, -PADS_KEPT)) await pads.delete(old);
  // Its language may have changed.
  return fill(shell, OFFLINE);
}

/** @param {string} path */
async function kept(path) {
  for (const cacheName of (await caches.keys()).filter(isCurrent)) {
    const found = await caches.match(path, { cacheName, ignoreVary: true });
    if (found) return found;
  }
  return undefined;
}

/** Undefined where the server does not answer in time, or a proxy answers for it. @param {Request} request */
function promptly(request) {
  return /** @type {Promise<Response | undefined>} */ (
    Promise.race([
      fetch(request).then((response) => (response.status < 500 ? response : undefined)),
      new Promise((done) => setTimeout(done, PATIENCE_MS)),
    ]).catch(() => undefined)
  );
}

/** @param {Request} request @param {URL} url */
async function page(request, url) {
  const pad = /^(\?then=[\w-]+)?$/.test(url.search) ? await kept(url.pathname) : undefined;
  const fresh = await (pad ? promptly(request) : fetch(request).catch(() => undefined));
  return fresh ?? pad ?? (await kept(OFFLINE)) ?? Response.error();
}

/** Its address has its release, so a copy is never out of date. @param {Request} request @param {URL} url */
async function asset(request, url) {
  return (await kept(url.pathname)) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", (event) => {
  const answer = () => event.ports[0]?.postMessage(null);
  event.waitUntil(keep(event.data).then(answer, answer));
});
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || url.origin !== location.origin || url.pathname.startsWith("/api/")) return;
  if (request.mode === "navigate") event.respondWith(page(request, url));
  else if (url.pathname.startsWith(ASSETS)) event.respondWith(asset(request, url));
});
