/** Keeps score for a kind whose rules are not in the browser: the server judges each call, and draws each sheet. */
import { call, newKey, Refusal } from "./api.js";
import { catchUp, live, names } from "./live.js";
import { worded } from "./page.js";

/**
 * @param {HTMLElement} root
 * @param {() => void} onChange
 * @returns {import("./pad.js").Scorer}
 */
export function askServer(root, onChange) {
  let waiting = 0;
  /** The version that the last call leads to. Those that follow one that fails fail with it. @type {Promise<number>} */
  let latest;

  /** @param {string} action @param {import("./rules.js").Call} [body] */
  async function send(action, body) {
    const before = waiting++ ? latest : Promise.resolve(Number(live().dataset.version));
    latest = before.then(async (version) => {
      const headers = { "Idempotency-Key": newKey(), "If-Match": `"${version}"` };
      /** @type {import("./api.js").Game} */
      const after = await call("POST", `/games/${root.dataset.game}/${action}`, body, headers);
      await catchUp(after.version);
      return after.version;
    });
    onChange();
    try {
      await latest;
    } catch (failure) {
      throw failure instanceof Refusal && failure.parts ? new Error(worded(failure.parts, root, names())) : failure;
    } finally {
      waiting--;
      onChange();
    }
  }

  document.addEventListener("drawn", onChange);
  return {
    state() {
      const { status, undoable } = live().dataset;
      const begun = Boolean(undoable || waiting);
      return { playing: status === "playing", begun, undoable: begun, paused: false, saved: !waiting, names: names() };
    },
    // While calls are on their way, only the server can tell what is legal after them, and it will.
    allows: (notation) =>
      waiting > 0 || Boolean(JSON.parse(live().dataset.legal ?? "[]")[Number(live().dataset.next)]?.includes(notation)),
    enter: (made) => send("moves", made),
    undo: () => send("undo"),
  };
}
