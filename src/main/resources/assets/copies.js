/**
 * This browser's copies of the games that it keeps score in. A copy has the moves that are stored and those that the pad
 * shows, and what lies between the two is unsent.
 *
 * Tabs share localStorage without a lock. So each tap has a key of its own, which nothing overwrites, and a copy says up
 * to which tap it goes. Whichever tab saves last, no tap is lost.
 */
import { steps, undone } from "./moves.js";
import { announce, player } from "./writes.js";

/** @typedef {import("./moves.js").Entry} Entry */
/** @typedef {import("./rules.js").Setup} Setup */
/** @typedef {{id: string, fixture: string, slot: number}} Link */

/**
 * A game of the same fixture that could be played next.
 * @typedef {{slot: number, title: string, setup: Setup, outOfTurn: boolean, alone: boolean,
 *   choices: import("./api.js").Player[][]}} Offer
 */

/**
 * A game as the server has it. PadState.java explains the fields.
 * @typedef {{setup: Setup, moves: import("./moves.js").Move[], version: number, status: string, disputed: boolean,
 *   playedAt: string, undoable: number, outOfTurn: boolean, group?: string | null, fixture?: Link | null,
 *   next: Offer[]}} Stored
 */

/**
 * One write. With no body, it is an undo.
 * @typedef {{key: string, body?: import("./moves.js").Call, moves: import("./moves.js").Move[]}} Sending
 */

/**
 * @typedef {object} Copy
 * @property {string} id the game's, or one made up here for a game that was begun here
 * @property {string} by only this player's sign-in sends it
 * @property {string} page the address that opens it
 * @property {Stored} stored what the unsent moves build on
 * @property {Entry[]} moves what the pad shows
 * @property {number} upTo the last tap that is among the moves
 * @property {number} savedAt
 * @property {string} [start] the key of the request that starts the game, until the server has heard of it
 * @property {string} [follows] the copy of the game whose rematch this is
 * @property {Sending} [sending] what may have reached the server, and is repeated until it answers
 * @property {{theirs: Stored, refusal?: string}} [question] what the scorer has to settle before more is sent
 */

const COPY = "copy ";
const TAP = "tap ";
const COPIES_KEPT = 20;

/** A tap outlasts its place in a copy by this long, in case another tab saves an older copy over that one. */
const TAP_KEPT_MS = 60_000;

/** @param {string} prefix */
const keys = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/** @param {{by: string, id: string}} copy */
const nameOf = ({ by, id }) => `${by} ${id} `;

/** Oldest first. @param {Copy} copy */
function tapsOf(copy) {
  const prefix = TAP + nameOf(copy);
  return keys(prefix)
    .map((key) => ({ key, order: Number(key.slice(prefix.length)) }))
    .sort((one, other) => one.order - other.order);
}

/** @param {string} key @returns {Copy | undefined} */
function at(key) {
  /** @type {Copy | null} */
  const copy = JSON.parse(localStorage.getItem(key) ?? "null");
  if (!copy) return undefined;
  for (const tap of tapsOf(copy).filter(({ order }) => order > copy.upTo)) {
    /** @type {Entry[]} */
    const moves = JSON.parse(localStorage.getItem(tap.key) ?? "[]");
    copy.moves = moves.length ? [...copy.moves, ...moves] : undone(copy.moves);
    copy.upTo = tap.order;
  }
  return copy;
}

/** @param {string} id */
export function copyOf(id) {
  return at(COPY + nameOf({ by: player(), id }));
}

/** Whoever's they are, the latest first. */
export function allCopies() {
  return keys(COPY)
    .flatMap((key) => at(key) ?? [])
    .sort((one, other) => other.savedAt - one.savedAt);
}

export function myCopies() {
  return allCopies().filter(({ by }) => by === player());
}

/** @param {string} id @param {Stored} stored @param {string} page @returns {Copy} */
export function newCopy(id, stored, page) {
  return { id, by: player(), page, stored, moves: stored.moves, upTo: 0, savedAt: 0 };
}

/** @param {Copy} copy */
export function save(copy) {
  localStorage.setItem(COPY + nameOf(copy), JSON.stringify({ ...copy, savedAt: Date.now() }));
  for (const { key, order } of tapsOf(copy)) if (order < copy.upTo - TAP_KEPT_MS) localStorage.removeItem(key);
  announce();
}

/** Saves a change to the copy as it is by now. @param {string} id @param {(copy: Copy) => Copy} changed */
export function change(id, changed) {
  const copy = copyOf(id);
  if (copy) save(changed(copy));
}

/** @param {Copy} copy @param {Entry[]} moves none for an undo */
export function tap(copy, moves) {
  localStorage.setItem(TAP + nameOf(copy) + Math.max(Date.now(), copy.upTo + 1), JSON.stringify(moves));
}

/** @param {Copy} copy */
export function discard(copy) {
  localStorage.removeItem(COPY + nameOf(copy));
  for (const { key } of tapsOf(copy)) localStorage.removeItem(key);
}

/** How many moves and undos the server lacks, or has not answered for. @param {Copy} copy */
export function unsent({ stored, moves, sending }) {
  return Math.max(steps(stored.moves, moves).length, sending ? 1 : 0);
}

/** Whether nothing would be lost with it. @param {Copy} copy */
export function isSettled(copy) {
  return !copy.start && !copy.question && !unsent(copy);
}

/** Drops the settled copies but for a player's latest. @param {string} kept that player, or nobody */
export function sweepCopies(kept) {
  const all = allCopies();
  const needed = all.flatMap(({ start, follows }) => (start && follows) || []);
  const spare = all.filter((copy) => isSettled(copy) && !needed.includes(copy.id));
  const latest = spare.filter(({ by }) => by === kept).slice(0, COPIES_KEPT);
  for (const copy of spare) if (!latest.includes(copy)) discard(copy);
}

/** @param {() => void} listener called when this tab or another has changed a copy */
export function onCopies(listener) {
  addEventListener("writes", listener);
  addEventListener("storage", ({ key }) => (key === null || key.startsWith(COPY) || key.startsWith(TAP)) && listener());
}
