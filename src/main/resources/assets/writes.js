/**
 * The writes that this browser has made to games that the server judges, and any that a pad of 0.2.0 left unsent. Each
 * has a storage key of its own, so tabs share them, and no tab can overwrite what another has added.
 */
import { find } from "./page.js";

/**
 * @typedef {object} Draft
 * @property {string} action the last part of the route
 * @property {{notation?: string, seat?: number, inputs?: object[]}} [body]
 * @property {string} label what to call it on the page
 * @property {number} [version] what it builds on; 0 for whatever the write before it leads to, and absent for any
 */

/**
 * @typedef {object} Progress
 * @property {string} key its idempotency key
 * @property {string} game
 * @property {string} by only this player's sign-in sends it
 * @property {number} order
 * @property {"new" | "tried" | "stored" | "refused"} state a tried one may have reached the server
 * @property {number} [reached] the version that a stored one led to
 * @property {number} [storedAt]
 * @property {{status: number, detail: string, parts?: import("./page.js").Part[]}} [refusal] absent from those that only followed a refused one
 */

/** @typedef {Draft & Progress} Write */

const PREFIX = "write ";

/** A stored write is kept while a sheet may not show it yet. A game's last is kept longer, for the next to build on. */
const DRAWN_WITHIN_MS = 30_000;
const LAST_KEPT_MS = 86_400_000;

export function player() {
  return find(document, "meta[name=player]", HTMLMetaElement).content;
}

/**
 * Oldest first.
 * @param {string} game empty for all games
 * @returns {Write[]}
 */
function everyones(game) {
  return Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX + game))
    .flatMap((name) => JSON.parse(localStorage.getItem(name) ?? "[]"))
    .sort((one, other) => one.order - other.order || one.key.localeCompare(other.key));
}

/** The signed-in player's writes, to one game or to all. */
export function writes(game = "") {
  const me = player();
  return everyones(game).filter((write) => write.by === me);
}

/** @param {Write} write */
export function isWaiting({ state }) {
  return state === "new" || state === "tried";
}

/** @param {Write} write */
export function isJustStored({ state, storedAt = 0 }) {
  return state === "stored" && Date.now() - storedAt < DRAWN_WITHIN_MS;
}

/** @param {Write} write */
export function save(write) {
  localStorage.setItem(`${PREFIX}${write.game} ${write.key}`, JSON.stringify(write));
}

/** @param {Write} write */
export function forget(write) {
  localStorage.removeItem(`${PREFIX}${write.game} ${write.key}`);
}

/** Tells this page that the writes have changed. The browser tells the others. */
export function announce() {
  dispatchEvent(new Event("writes"));
}

/** @param {() => void} listener */
export function onWrites(listener) {
  addEventListener("writes", listener);
  addEventListener("storage", ({ key }) => key?.startsWith(PREFIX) && listener());
}

/** Drops what is stored, of everyone but one player. @param {string} kept */
export function sweepWrites(kept) {
  for (const write of everyones("")) if (write.by !== kept && write.state === "stored") forget(write);
}

export function sweep() {
  const all = everyones("").filter(({ state }) => state !== "refused");
  for (const [index, write] of all.entries()) {
    if (write.state !== "stored" || isJustStored(write)) continue;
    const next = all.slice(index + 1).find(({ game, by }) => game === write.game && by === write.by);
    if (next ? next.state === "stored" : Date.now() - (write.storedAt ?? 0) > LAST_KEPT_MS) forget(write);
  }
}
