/** What scoring asks of the device. Browsers keep the service worker and the wake lock from plain HTTP. */
import { sweepCopies } from "./copies.js";
import { player, sweepWrites } from "./writes.js";

/** The caches of pages, which worker.js names "pads PLAYER RELEASE". */
const PADS = "pads ";

const PATIENCE_MS = 3000;

export function install() {
  // Without it the site works as on plain HTTP, and the next page tries again.
  navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
}

/**
 * Has the service worker keep a pad's page and all that it loaded, now and whenever a new one takes over.
 * @param {string} path
 * @param {string} release that the page is of
 */
export function keepPage(path, release) {
  const workers = navigator.serviceWorker;
  const kept = new MessageChannel();
  function post(/** @type {MessagePort[]} */ ports) {
    const assets = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname);
    workers.controller?.postMessage({ path, release, player: player(), assets }, ports);
  }
  workers?.addEventListener("controllerchange", () => post([]));
  return new Promise((done) => {
    if (!workers?.controller) return done(undefined);
    kept.port1.onmessage = done;
    setTimeout(done, PATIENCE_MS);
    post([kept.port2]);
  });
}

/**
 * Pupils share computers. Of everyone else, only what is unsent stays, and no page shows that to another.
 * @param {string} kept a player, or nobody
 */
export async function forgetAllBut(kept) {
  sweepCopies(kept);
  sweepWrites(kept);
  for (const name of (await globalThis.caches?.keys()) ?? []) {
    if (name.startsWith(PADS) && !name.startsWith(`${PADS}${kept} `)) await caches.delete(name);
  }
}

/** @param {() => boolean} wanted asked again whenever the sheet is drawn */
export function stayAwake(wanted) {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  let lock;
  function check() {
    if (wanted() && !document.hidden) {
      // A phone that is saving its battery refuses.
      lock = lock ?? navigator.wakeLock?.request("screen").catch(() => undefined);
    } else {
      lock?.then((held) => held?.release());
      lock = undefined;
    }
  }
  document.addEventListener("visibilitychange", check);
  document.addEventListener("drawn", check);
  check();
}
