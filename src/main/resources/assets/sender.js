/**
 * Sends each game's waiting writes, in order, from whichever page is open. Two tabs may send the same one, and its
 * idempotency key makes that count once.
 */
import { call, insist, Refusal } from "./api.js";
import { announce, isWaiting, save, sweep, writes } from "./writes.js";

/** @typedef {import("./writes.js").Write} Write */
/** @typedef {import("./api.js").Game} Game */

/** @type {Set<string>} */
const sending = new Set();

/** By game, the status of the failure that its writes are waiting out. @type {Map<string, number>} */
export const held = new Map();

/** @param {string} game */
export async function send(game) {
  if (sending.has(game)) return;
  sending.add(game);
  try {
    while (await sendFirst(game)) announce();
  } finally {
    sending.delete(game);
    announce();
  }
}

/** @param {string} game @returns {Promise<boolean>} whether to go on at once */
async function sendFirst(game) {
  const queue = writes(game).filter(({ state }) => state !== "refused");
  const index = queue.findIndex(isWaiting);
  if (index < 0) {
    held.delete(game);
    return false;
  }
  const first = queue[index];
  const version = first.version === 0 ? (queue[index - 1]?.reached ?? 0) : first.version;
  /** @type {Write} */
  const write = { ...first, version, state: "tried" };
  save(write);
  try {
    const reached = await post(write);
    held.delete(game);
    if (stillWaits(write)) markStored(write, reached);
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    if (failure.passing || failure.status === 401) {
      held.set(game, failure.status);
      return false;
    }
    held.delete(game);
    if (stillWaits(write)) markRefused(write, failure);
  }
  return true;
}

/** Another tab may have had its answer first. @param {Write} write */
function stillWaits({ game, key }) {
  return writes(game).some((one) => one.key === key && isWaiting(one));
}

/** @param {Write} write @returns {Promise<number>} the version that it led to */
async function post(write) {
  const { game, action, body, key, version } = write;
  try {
    const after = await insist(`/games/${game}/${action}`, body, {
      "Idempotency-Key": key,
      ...(version !== undefined && { "If-Match": `"${version}"` }),
    });
    return after.version;
  } catch (failure) {
    if (!(failure instanceof Refusal && failure.status === 412 && version)) throw failure;
    // A dispute gives the game a new version and leaves its sheets alone. That is no reason to stop a scorer.
    /** @type {Game[]} */
    const [then, now] = await Promise.all([call("GET", `/games/${game}?at=${version}`), call("GET", `/games/${game}`)]);
    if (!now.disputed || now.version === version || JSON.stringify(then.seats) !== JSON.stringify(now.seats)) {
      throw failure;
    }
    return post({ ...write, version: now.version });
  }
}

/** @param {Write} write @param {number} [reached] */
function markStored(write, reached) {
  save({ ...write, body: undefined, state: "stored", reached, storedAt: Date.now() });
}

/**
 * What came after a refused write was meant to follow it, so that is held back too.
 * @param {Write} write
 * @param {Refusal} refusal
 */
function markRefused(write, { status, message, parts }) {
  const rest = writes(write.game).filter((one) => isWaiting(one) && one.key !== write.key);
  for (const follower of rest) save({ ...follower, state: "refused" });
  save({ ...write, state: "refused", refusal: { status, detail: message, parts } });
}

export function sendAll() {
  sweep();
  for (const { game } of writes().filter(isWaiting)) send(game);
}
