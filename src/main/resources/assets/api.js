/** The HTTP API, signed in by the session cookie. Pages write through it, as every other client does. */
import { find, say } from "./page.js";

/** @typedef {{id: string, name: string}} Player */
/**
 * @template [Sheet=unknown]
 * @typedef {{id: string, kind: string, status: string, version: number, options: object, group: string | null,
 *   disputed: boolean, seats: {player: Player, score: number, sheet: Sheet}[]}} Game
 */

const PATIENCE_MS = 10_000;

export class Refusal extends Error {
  /**
   * @param {number} status 0 where nothing answered
   * @param {string} detail
   * @param {import("./page.js").Part[]} [parts]
   */
  constructor(status, detail, parts) {
    super(detail);
    this.status = status;
    this.parts = parts;
  }

  /** Whether the same request may yet succeed. */
  get passing() {
    return this.status === 0 || this.status === 429 || this.status > 500;
  }
}

export function csrfHeader() {
  return { "X-XSRF-TOKEN": find(document, "meta[name=csrf]", HTMLMetaElement).content };
}

/** Not randomUUID, which browsers keep from plain HTTP on a club's network. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * A page that was opened by a share needs its token for whatever else it reads.
 * @param {string} address
 */
export function shared(address) {
  const token = new URLSearchParams(location.search).get("share");
  if (!token) return address;
  const url = new URL(address, location.href);
  url.searchParams.set("share", token);
  return url.href;
}

/**
 * A request with its whole answer, given up if that takes too long.
 * @param {string} address
 * @param {RequestInit} [init]
 */
export async function request(address, init, patienceMs = PATIENCE_MS) {
  // Not AbortSignal.timeout, which TVs lack.
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const response = await fetch(shared(address), { ...init, redirect: "manual", signal: patience.signal });
    // A page answers a stranger by sending them to sign in.
    return { status: response.type === "opaqueredirect" ? 401 : response.status, text: await response.text() };
  } catch {
    throw unreachable();
  } finally {
    clearTimeout(timer);
  }
}

function unreachable() {
  return new Refusal(0, say("the server cannot be reached", "서버에 연결할 수 없습니다"));
}

export function signedOut() {
  return new Refusal(401, say("you are signed out; sign in again", "로그아웃되었습니다. 다시 로그인하세요"));
}

/**
 * @template T
 * @param {string} method
 * @param {string} path under /api/v1
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<T>}
 */
export function call(method, path, body, headers) {
  return exchange(`/api/v1${path}`, method, body, headers);
}

/**
 * A call that can rightly take minutes.
 * @template T
 * @param {string} method
 * @param {string} path under /api/v1
 * @returns {Promise<T>}
 */
export function patiently(method, path) {
  return exchange(`/api/v1${path}`, method, undefined, undefined, 60 * PATIENCE_MS);
}

/**
 * The JSON that a page's own route answers.
 * @template T
 * @param {string} path
 * @returns {Promise<T>}
 */
export function read(path) {
  return exchange(path, "GET");
}

/**
 * A POST from a page that may have outlived its CSRF token, as one kept for use with no signal can.
 * @param {string} path under /api/v1
 * @param {object | undefined} body
 * @param {Record<string, string>} headers
 * @returns {Promise<Game>}
 */
export async function insist(path, body, headers) {
  try {
    return await call("POST", path, body, headers);
  } catch (failure) {
    if (!(failure instanceof Refusal && failure.status === 403)) throw failure;
    /** @type {{token: string}} */
    const { token } = await read("/csrf");
    find(document, "meta[name=csrf]", HTMLMetaElement).content = token;
    return call("POST", path, body, headers);
  }
}

/**
 * @template T
 * @param {string} address
 * @param {string} method
 * @param {object} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<T>}
 */
async function exchange(address, method, body, headers, patienceMs = PATIENCE_MS) {
  const player = document.querySelector("meta[name=player]")?.getAttribute("content");
  const init = {
    method,
    body: body && JSON.stringify(body),
    headers: {
      "Content-Type": "application/json",
      "Accept-Language": document.documentElement.lang,
      // Someone else may have signed in since, in another tab, and this page is not to write in their name.
      ...(player && { "Scorebook-Player": player }),
      ...csrfHeader(),
      ...headers,
    },
  };
  const { status, text } = await request(address, init, patienceMs);
  if (status === 401) throw signedOut();
  let answer;
  try {
    answer = status === 204 ? {} : JSON.parse(text);
  } catch {
    // A proxy, or a guest network's own page, has answered in the server's place.
    throw unreachable();
  }
  if (status >= 400) throw new Refusal(status, answer.detail, answer.parts);
  return answer;
}

/**
 * @param {"name" | "q"} by the whole name, or a part
 * @param {string} text
 */
export async function findPlayers(by, text) {
  /** @type {{items: Player[]}} */
  const found = await call("GET", `/players?limit=10&${by}=${encodeURIComponent(text)}`);
  return found.items;
}

/**
 * Starts a game and goes to it.
 * @param {{kind: string, players: string[], options: object, group: string | null}} wanted
 * @param {string} key
 * @param {string} [query] for the game's page
 */
export async function startGame(wanted, key, query = "") {
  /** @type {Game} */
  const game = await call("POST", "/games", wanted, { "Idempotency-Key": key });
  location.assign(`/games/${game.id}${query}`);
}
