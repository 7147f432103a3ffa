/** A game's writes, sent in order and exactly once, however often the network drops or the page is reloaded. */
import { call, newKey, Refusal } from "./api.js";
import { complain, find, say } from "./page.js";
import { catchUp, live } from "./watch.js";

/**
 * @typedef {object} Write
 * @property {string} action the last part of the route
 * @property {object} [body]
 * @property {string} label what to call it while it waits
 * @property {number} [version] what it builds on; 0 for whatever the write before it leads to, and absent for any
 * @property {string} [key]
 */

const RETRY_MS = 2000;

/** @template Sheet */
export class Outbox {
  /** @type {Write[]} */
  waiting;
  offline = false;
  /** The version that the last stored write led to, which the page may not have drawn yet. */
  #reached = 0;
  #signedOut = false;
  #sending = false;
  #wake = () => {};

  /**
   * @param {HTMLElement} root names the game, and has a place for what waits and for refusals
   * @param {(game?: import("./api.js").Game<Sheet>) => void} onChange gets the game after each stored write
   */
  constructor(root, onChange) {
    this.root = root;
    this.onChange = onChange;
    this.name = `outbox ${root.dataset.game}`;
    this.waiting = JSON.parse(localStorage.getItem(this.name) ?? "[]");
    addEventListener("online", () => this.#wake());
    this.#drain();
  }

  /** What a new write builds on: 0 behind another write, and otherwise the latest version seen here. */
  get version() {
    return this.waiting.length ? 0 : Math.max(this.#reached, Number(live().dataset.version));
  }

  /** @param {Write} write */
  add(write) {
    complain(this.root);
    this.waiting.push({ ...write, key: newKey() });
    this.#save();
    this.#drain();
  }

  async #drain() {
    if (this.#sending) return;
    this.#sending = true;
    while (this.waiting.length) await this.#sendFirst();
    this.#sending = false;
  }

  async #sendFirst() {
    const { action, body, version, key = "" } = this.waiting[0];
    try {
      /** @type {import("./api.js").Game<Sheet>} */
      const game = await call("POST", `/games/${this.root.dataset.game}/${action}`, body, {
        "Idempotency-Key": key,
        ...(version && { "If-Match": `"${version}"` }),
      });
      await catchUp(game.version);
      this.waiting.shift();
      this.#reached = game.version;
      if (this.waiting[0]?.version === 0) this.waiting[0].version = game.version;
      this.offline = false;
      this.#save();
      this.onChange(game);
    } catch (failure) {
      this.#signedOut = failure instanceof Refusal && failure.status === 401;
      this.offline = this.#signedOut || (failure instanceof Refusal && failure.passing);
      if (!this.offline) this.#giveUp(failure);
      this.#save();
      this.onChange();
      if (this.offline) await this.#pause();
    }
  }

  /** What came after a refused write was meant to follow it, so that goes too, and the scorer is told which. */
  #giveUp(/** @type {unknown} */ failure) {
    const lost = this.#labels();
    const stale = failure instanceof Refusal && failure.status === 412;
    const why = stale
      ? say("someone else changed the game first", "다른 사람이 먼저 게임을 바꿨습니다")
      : /** @type {Error} */ (failure).message;
    const dropped = this.waiting;
    this.waiting = [];
    complain(this.root, lost ? `${why} (${say("not recorded", "기록되지 않음")}: ${lost})` : why);
    if (!stale) return;
    // The change may have been only a dispute, and the scorer can see whether these moves still follow.
    catchUp(this.version + 1);
    const again = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: say("Record them anyway", "그래도 기록하기"),
    });
    again.onclick = () => {
      for (const write of dropped) this.add({ ...write, version: this.version });
    };
    find(this.root, ".alert", HTMLElement).append(" ", again);
  }

  #pause() {
    return new Promise((resolve) => {
      this.#wake = () => resolve(undefined);
      setTimeout(resolve, RETRY_MS);
    });
  }

  #labels() {
    return this.waiting
      .map((write) => write.label)
      .filter(Boolean)
      .join(" ");
  }

  #save() {
    if (this.waiting.length) localStorage.setItem(this.name, JSON.stringify(this.waiting));
    else localStorage.removeItem(this.name);
    const why = this.#signedOut
      ? say("You are signed out. Sign in and come back, to send:", "로그아웃되었습니다. 로그인하고 돌아오면 보냅니다:")
      : say("No connection. This will be sent when it is back:", "연결이 끊겼습니다. 다시 연결되면 보냅니다:");
    const text = `${why} ${this.#labels() || "…"}`;
    find(this.root, ".waiting", HTMLElement).textContent = this.offline ? text : "";
  }
}
