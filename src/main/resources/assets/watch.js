/**
 * Keeps a game's page at the game's latest version, and takes it on to a rematch. A browser has only six connections
 * to a server, so one of its windows holds a stream, and the others poll.
 */
import { newKey, request, shared, signedOut } from "./api.js";
import { catchUp, live, redraw, scoresHere } from "./live.js";
import { find, leaveIfWithdrawn, notice, say, sentence, sleep } from "./page.js";

const POLL_MS = 1000;

/** A stream can die without a word, so its window still polls, this many times more slowly. */
const STREAMING_POLLS = 5;

/** Fewer failures in a row than this are a hiccup, or the page being left. */
const FAILURES_TO_TELL = 3;

/** The cookie that names the window with the stream. It lapses unless that window renews it. */
const LEASE = "scorebook_stream";
const LEASE_SECONDS = 3;

/** @param {HTMLElement} root */
export default function watch(root) {
  /** A pad goes on to other games, and has none here while the server has not heard of its own. */
  const path = () => `/games/${root.dataset.game}`;
  const me = newKey();
  /** @type {EventSource | undefined} */
  let stream;
  let failures = 0;

  const holder = () => document.cookie.match(`${LEASE}=([\\d-]+)`)?.[1];

  /** @param {number} seconds */
  function lease(seconds) {
    // biome-ignore lint/suspicious/noDocumentCookie: TVs have no Cookie Store, and some have no localStorage
    document.cookie = `${LEASE}=${me}; max-age=${seconds}; path=/games; samesite=strict`;
  }

  /** @param {EventSource} [source] */
  const isOwn = (source) => !source || source.url.includes(`${path()}/stream`);

  /** @param {boolean} wanted */
  function listen(wanted) {
    if (wanted && (holder() ?? me) === me) lease(LEASE_SECONDS);
    else if (holder() === me) lease(0);
    if (holder() !== me || stream?.readyState === EventSource.CLOSED || !isOwn(stream)) {
      stream?.close();
      stream = undefined;
    } else if (!stream) {
      const opened = new EventSource(shared(`/api/v1${path()}/stream`));
      opened.onmessage = (message) => isOwn(opened) && catchUp(Number(message.lastEventId));
      opened.onerror = () => opened.close();
      stream = opened;
    }
  }

  /** A referee can take a game out of its fixture while it is being played. */
  function leaveFixture() {
    find(root, "#left-fixture", HTMLElement).hidden = false;
    delete root.dataset.fixture;
    redraw();
  }

  /** @param {boolean} slow whether this is one of the rounds for what is seldom needed */
  async function poll(slow) {
    const { game } = root.dataset;
    if (!game) return;
    const { version, status: was, undoable } = live().dataset;
    const news = `${path()}/news?seen=${version}&inFixture=${Boolean(root.dataset.fixture)}`;
    const { status, text } = await request(news).catch(() => ({ status: 0, text: "" }));
    if (game !== root.dataset.game) return;
    if (status === 401) leaveIfWithdrawn();
    if (status !== 200) {
      if (++failures < FAILURES_TO_TELL) return;
      // A pad goes on without, and finds out for itself what to say.
      if (scoresHere()) return redraw();
      const lost = say("The connection is lost. Trying again…", "연결이 끊겼습니다. 다시 연결하는 중…");
      // Moves that wait say so themselves, beside their field, and this would cover the sheet.
      const told = root.querySelector(".waiting:not(:empty)");
      return notice(told ? "" : status === 401 ? sentence(signedOut().message) : lost);
    }
    if (failures >= FAILURES_TO_TELL) notice("");
    failures = 0;
    /** @type {{moved: boolean, rematch: string | null, leftFixture: boolean}} */
    const { moved, rematch, leftFixture } = JSON.parse(text);
    if (leftFixture) leaveFixture();
    // Someone who opened a game that already had its rematch came to look at this one.
    if (rematch && !root.dataset.rematched && was !== "playing" && !("unsent" in root.dataset)) {
      root.dataset.rematched = rematch;
      return location.assign(`/games/${rematch}${scoresHere() ? "" : location.search}`);
    }
    if (moved) await catchUp(Number(version) + 1);
    // The time to undo a finish runs out without any event.
    else if (slow && was !== "playing" && undoable) await redraw();
  }

  const playing = () => !document.hidden && Boolean(root.dataset.game) && live().dataset.status === "playing";
  setInterval(() => listen(playing() && !failures), POLL_MS);
  listen(playing());
  addEventListener("pagehide", () => listen(false));

  (async () => {
    for (let round = 1; ; round++) {
      await sleep(POLL_MS);
      const streaming = stream?.readyState === EventSource.OPEN;
      const slow = round % STREAMING_POLLS === 0;
      if (!document.hidden && (slow || !streaming)) await poll(slow).catch(() => failures++);
    }
  })();
}
