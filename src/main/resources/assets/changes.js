/** Writes to a competition. Each is tried out first, and one that would move a result is shown, and needs a reason. */
import { call, Refusal } from "./api.js";
import { openPreview } from "./changes-preview.js";
import { say } from "./page.js";

/** @typedef {import("./changes-preview.js").Trial} Trial */
/** @typedef {import("./changes-preview.js").Row} Row */
/** @typedef {{status: string, winner: number | null, sides: {entrant: number | null, points: number | null}[]}} Result */

/** The keys of writes that may be stored already. Only sending them again can tell. */
const sent = new Set();

/** @param {string} path */
const competitionOf = (path) => /^\/competitions\/[^/]+/.exec(path)?.[0];

/**
 * What a write would come to. The API lists only other fixtures, so the one that it is under is compared here.
 * @param {string} method
 * @param {string} path
 * @param {object | undefined} body
 * @returns {Promise<Trial>}
 */
async function tryOut(method, path, body) {
  /** @type {Trial & Partial<Result>} */
  const { effects, standings, sides, winner = null } = await call(method, `${path}?dryRun=true`, body ?? {});
  if (!sides) return { effects, standings };
  /** @type {Result} */
  const now = await call("GET", path.replace(/(\/fixtures\/[^/]+).*/, "$1"));
  const own = {
    title: say("This fixture", "이 경기"),
    entrants: now.sides.map((side) => side.entrant),
    before: now.sides.map((side) => side.points),
    after: sides.map((side) => side.points),
    winnerBefore: now.winner,
    winnerAfter: winner,
  };
  const moves = now.status === "finished" && (String(own.before) !== String(own.after) || now.winner !== winner);
  return { effects: moves ? [own, ...effects] : effects, standings };
}

/** @param {string} path @returns {Promise<Row[]>} */
async function tableOf(path) {
  /** @type {{items: Row[]}} */
  const { items } = await call("GET", `${competitionOf(path)}/standings?limit=1000`);
  return items;
}

/**
 * Shows what a write would come to, and stores nothing.
 * @param {string} method
 * @param {string} path
 * @param {object} body
 * @returns {Promise<undefined>}
 */
export async function whatIf(method, path, body) {
  const [trial, table] = await Promise.all([tryOut(method, path, body), tableOf(path)]);
  const preview = openPreview(null);
  preview.show(trial, table);
  await preview.answer();
  preview.close();
}

/**
 * As api.js's call, and the same for a path that is under no competition. Undefined if the person backs out.
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {{reason?: unknown, fromRound?: unknown, [field: string]: unknown} | undefined} body
 * @param {Record<string, string>} headers
 * @param {boolean} [grave] whether it is shown, and needs a reason, even if it moves no result
 * @returns {Promise<T | undefined>}
 */
export async function change(method, path, body, headers, grave = body?.fromRound !== undefined) {
  if (!competitionOf(path)) return call(method, path, body, headers);
  const key = headers["Idempotency-Key"];
  /** @param {object | undefined} whole @returns {Promise<T>} */
  const send = (whole) => {
    sent.add(key);
    return call(method, path, whole, headers).catch((failure) => {
      if (!isPassing(failure)) sent.delete(key);
      throw failure;
    });
  };
  let trial = await tryOut(method, path, body).catch((failure) => {
    if (isPassing(failure) || !sent.has(key)) throw failure;
  });
  if (!trial || !(grave || trial.effects.length)) return send(body);

  const table = await tableOf(path);
  const preview = openPreview(String(body?.reason ?? ""));
  try {
    preview.show(trial, table);
    for (let reason = await preview.answer(); reason; reason = await preview.answer()) {
      try {
        // Scores keep coming in while the preview is read.
        /** @type {Trial} */
        const latest = sent.has(key) ? trial : await tryOut(method, path, body);
        if (JSON.stringify(latest.effects) === JSON.stringify(trial.effects)) return await send({ ...body, reason });
        preview.show(latest, await tableOf(path));
        trial = latest;
        preview.warn(
          say("results have changed meanwhile, so look again", "그사이 결과가 달라졌습니다. 다시 확인하세요"),
        );
      } catch (failure) {
        if (!isPassing(failure)) throw failure;
        preview.warn(failure);
      }
    }
    return undefined;
  } finally {
    preview.close();
  }
}

/** @param {unknown} failure */
function isPassing(failure) {
  return failure instanceof Refusal && failure.passing;
}
