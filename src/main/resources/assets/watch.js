/** Keeps a game's page at the game's latest version. The server draws it; this only asks when to. */
import { call, newKey, startGame } from "./api.js";
import { complain, find, notice, say } from "./page.js";

const RECONNECT_MS = 3000;

/** The part of the page that the server draws. */
export function live() {
  return find(document, "#live", HTMLElement);
}

let drawing = Promise.resolve();

/**
 * Draws the game again if the page is behind this version. Draws take turns, so an old one never lands on a new one.
 * @param {number} version
 */
export function catchUp(version) {
  drawing = drawing
    .then(async () => {
      if (Number(live().dataset.version) >= version) return;
      const response = await fetch(`${location.pathname}/live${location.search}`, {
        redirect: "error",
        signal: AbortSignal.timeout(10_000),
      });
      if (!response.ok) throw new Error(response.statusText);
      live().outerHTML = await response.text();
      document.dispatchEvent(new Event("drawn"));
    })
    .catch(() => {
      setTimeout(() => catchUp(version), RECONNECT_MS);
    });
  return drawing;
}

/** @param {HTMLElement} root */
export default function watch(root) {
  const path = `/games/${root.dataset.game}`;
  /** @type {EventSource | undefined} */
  let stream;

  // A browser has only six connections to a server, so a hidden tab gives its own up.
  function follow() {
    stream?.close();
    if (document.hidden) return;
    const opened = new EventSource(`/api/v1${path}/stream`);
    stream = opened;
    opened.onopen = () => notice("");
    opened.onmessage = (message) => catchUp(Number(message.lastEventId));
    opened.onerror = () => {
      opened.close();
      // Leaving the page ends the stream too, and that is nothing to announce.
      setTimeout(() => {
        if (stream !== opened) return;
        notice(say("The connection is lost. Trying again…", "연결이 끊겼습니다. 다시 연결하는 중…"));
        follow();
      }, RECONNECT_MS);
    };
  }
  document.addEventListener("visibilitychange", follow);
  addEventListener("online", follow);
  follow();

  const key = newKey();
  root.querySelector("[data-rematch]")?.addEventListener("click", async () => {
    try {
      /** @type {import("./api.js").Game} */
      const game = await call("GET", path);
      await startGame(
        {
          kind: game.kind,
          players: game.seats.map((seat) => seat.player.name),
          options: game.options,
          group: game.group,
        },
        key,
      );
    } catch (failure) {
      complain(root, failure);
    }
  });
}
