/**
 * Brings each copy and its stored game together, from whichever page is open. Every write names the version that it
 * builds on, so none lands on moves that its scorer has not seen, and has a key, so a repeat stores nothing.
 */
import { call, insist, Refusal, read, request } from "./api.js";
import { change, copyOf, isSettled, myCopies, save } from "./copies.js";
import { alike, merged, plain, steps } from "./moves.js";
import { announce } from "./writes.js";

/** @typedef {import("./copies.js").Copy} Copy */
/** @typedef {import("./copies.js").Stored} Stored */
/** @typedef {import("./copies.js").Sending} Sending */
/** @typedef {import("./api.js").Game} Game */

/** By copy, the status of the failure that it is waiting out. @type {Map<string, number>} */
export const held = new Map();

/** @type {Set<string>} */
const busy = new Set();

/** By copy, the version that the server is said to have reached. @type {Map<string, number>} */
const heard = new Map();

export function syncAll() {
  for (const copy of myCopies()) if (!isSettled(copy) || held.has(copy.id)) sync(copy.id);
}

/** Asks for the stored game, unless the copy has come to this version by then. @param {string} id */
export function refresh(id, version = Number.POSITIVE_INFINITY) {
  heard.set(id, Math.max(version, heard.get(id) ?? 0));
  return sync(id);
}

/** @param {string} id */
export async function sync(id) {
  if (busy.has(id)) return;
  busy.add(id);
  try {
    // With no network no write is tried, so that an undone move leaves no trace. A server on this machine needs none.
    if (!navigator.onLine) await request("/api/v1/health/live");
    while (await step(id)) held.delete(id);
    held.delete(id);
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    held.set(id, failure.status);
  } finally {
    busy.delete(id);
    announce();
  }
}

/** @param {string} id @returns {Promise<boolean>} whether there was anything to do */
async function step(id) {
  const copy = copyOf(id);
  if (!copy) return false;
  if (copy.start) return !copy.question && start(copy, copy.start);
  const sending = copy.sending ?? (copy.question ? undefined : nextWrite(copy));
  if (sending) await send(copy, sending);
  return Boolean(sending) || look(copy);
}

/** What the server had when it was last asked. @param {Copy} copy */
export function latest(copy) {
  return copy.question?.theirs ?? copy.stored;
}

/** @param {Copy} copy @returns {Sending | undefined} */
function nextWrite({ stored, moves, upTo }) {
  // Two tabs come to the same key for the same write.
  const key = `${stored.setup.id} ${stored.version} ${upTo}`;
  const kept = alike(stored.moves, moves);
  if (kept < stored.moves.length) return { key, moves: [] };
  if (kept === moves.length) return undefined;
  const { notation, seat, count = 1, call: body = stored.outOfTurn ? { notation, seat } : { notation } } = moves[kept];
  return { key, body, moves: moves.slice(kept, kept + count).map(plain) };
}

/** @param {Copy} copy @param {Sending} sending */
async function send(copy, sending) {
  const { id, stored } = copy;
  const { key, body, moves } = sending;
  if (!copy.sending) save({ ...copy, sending });
  /** Another tab may have had its answer first. @param {(now: Copy) => Copy} answered */
  const settle = (answered) =>
    change(id, (now) => (now.sending?.key === key ? answered({ ...now, sending: undefined }) : now));
  try {
    /** @type {Game} */
    const { version, status } = await insist(`/games/${stored.setup.id}/${body ? "moves" : "undo"}`, body, {
      "Idempotency-Key": key,
      "If-Match": `"${stored.version}"`,
    });
    const after = body ? [...stored.moves, ...moves] : stored.moves.slice(0, -1);
    const undoable = Math.max(0, stored.undoable + after.length - stored.moves.length);
    settle((now) => ({ ...now, stored: { ...stored, version, status, moves: after, undoable } }));
    // The end of a game can change what its fixture has to offer.
    if (status !== stored.status) heard.set(id, Number.POSITIVE_INFINITY);
  } catch (failure) {
    const refusal = final(failure);
    const theirs = await fetchStored(stored.setup.id).catch((gone) => final(gone) && stored);
    settle((now) => (theirs.version === stored.version ? refused(now, theirs, refusal) : meeting(now, theirs)));
  }
}

/** Throws it on, unless it is the server's last word. @param {unknown} failure */
function final(failure) {
  if (failure instanceof Refusal && !failure.passing && ![401, 500].includes(failure.status)) return failure;
  throw failure;
}

/** @param {Copy} copy @param {Stored} theirs @param {Refusal} refusal @returns {Copy} */
function refused(copy, theirs, { message }) {
  const needless = !copy.start && !steps(theirs.moves, copy.moves).length;
  return needless ? copy : { ...copy, question: { theirs, refusal: message } };
}

/** @param {string} game @returns {Promise<Stored>} */
function fetchStored(game) {
  return read(`/games/${game}/pad`);
}

/** @param {Copy} copy @returns {Promise<boolean>} whether the server was said to have more */
async function look(copy) {
  const { id } = copy;
  const { version } = latest(copy);
  const said = heard.get(id) ?? 0;
  heard.delete(id);
  if (said <= version) return false;
  const theirs = await fetchStored(copy.stored.setup.id).catch((failure) => {
    heard.set(id, said);
    throw failure;
  });
  // Where another tab has got further meanwhile, this is old news.
  change(id, (now) => (now.sending || latest(now).version !== version ? now : meeting(now, theirs)));
  return true;
}

/**
 * The copy once it has met the game as the server has it now. No write may be on its way, since its move would pass for
 * someone else's.
 * @param {Copy} copy
 * @param {Stored} theirs
 * @returns {Copy}
 */
export function meeting(copy, theirs) {
  const { stored, question } = copy;
  if (question?.theirs.version === theirs.version) return { ...copy, question: { ...question, theirs } };
  const moves = merged(stored.moves, copy.moves, theirs.moves);
  return moves && !(isCalledOff(theirs) && steps(theirs.moves, moves).length)
    ? { ...copy, stored: theirs, moves, question: undefined }
    : { ...copy, question: { theirs } };
}

/** @param {Stored} game */
export function isCalledOff({ status }) {
  return status === "void" || status === "abandoned";
}

/**
 * Has the server start a game that was begun here. If someone else began the same one, the two meet as any others do.
 * @param {Copy} copy
 * @param {string} key
 * @returns {Promise<boolean>} false while the game before it has to be stored first
 */
async function start(copy, key) {
  const before = copy.follows ? copyOf(copy.follows) : undefined;
  if (before && !isSettled(before)) {
    await sync(before.id);
    const status = held.get(before.id);
    if (status !== undefined) throw new Refusal(status, "");
    if (!isSettled(copyOf(before.id) ?? before)) return false;
  }
  /** @param {(now: Copy) => Copy} answered */
  const settle = (answered) => change(copy.id, (now) => (now.start === key ? answered(now) : now));
  try {
    const theirs = await started(copy, key);
    settle((now) => meeting({ ...now, start: undefined }, theirs));
  } catch (failure) {
    const refusal = final(failure);
    settle((now) => refused(now, now.stored, refusal));
  }
  return true;
}

/** @param {Copy} copy @param {string} key */
async function started({ stored, follows }, key) {
  const { setup, playedAt, fixture, group } = stored;
  /** @param {string} path @param {object} body @returns {Promise<Stored>} */
  const post = (path, body) =>
    insist(path, { ...body, playedAt }, { "Idempotency-Key": key }).then(({ id }) => fetchStored(id));
  const first = follows && copyOf(follows)?.stored.setup.id;
  if (first) return post(`/games/${first}/rematch`, {});

  // Games are started by name, and someone may have been renamed since.
  /** @type {import("./api.js").Player[]} */
  const people = await Promise.all(setup.players.map(({ id }) => call("GET", `/players/${id}`)));
  const players = people.map(({ name }) => name);
  if (!fixture) return post("/games", { kind: setup.kind, options: setup.options, players, group });

  const path = `/competitions/${fixture.id}/fixtures/${fixture.fixture}`;
  return post(`${path}/games`, { slot: fixture.slot, players }).catch(async (failure) => {
    if (final(failure).status !== 409) throw failure;
    /** @type {{games: {slot: number, game: string}[]}} */
    const { games } = await call("GET", path);
    for (const { game } of games.filter(({ slot }) => slot === fixture.slot)) {
      const theirs = await fetchStored(game);
      if (theirs.setup.players.map(({ id }) => id).join() === people.map(({ id }) => id).join()) return theirs;
    }
    throw failure;
  });
}
