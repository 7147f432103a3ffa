/** The writes to a game that the server judges, as its player sees them: those on their way, and those refused. */
import { newKey } from "./api.js";
import { catchUp, live, names } from "./live.js";
import { complain, find, say, worded, write as writeText } from "./page.js";
import { held, send } from "./sender.js";
import { announce, forget, isJustStored, isWaiting, onWrites, player, save, writes } from "./writes.js";

/** @typedef {import("./writes.js").Write} Write */

export class Outbox {
  /**
   * @param {HTMLElement} root holds parts/outbox.jte
   * @param {() => void} onChange called when the writes or the sheet have changed
   */
  constructor(root, onChange) {
    this.box = find(root, "[data-outbox]", HTMLElement);
    this.game = this.box.dataset.outbox ?? "";
    find(this.box, "[data-dismiss]", HTMLElement).onclick = () => this.dismiss();
    const changed = () => {
      this.draw();
      onChange();
    };
    onWrites(changed);
    document.addEventListener("drawn", changed);
    this.draw();
  }

  /** The writes that the sheet does not show yet, stored or not. */
  get pending() {
    const drawn = Number(live().dataset.version);
    return writes(this.game).filter((one) => isWaiting(one) || (isJustStored(one) && Number(one.reached) > drawn));
  }

  get refused() {
    return writes(this.game).filter(({ state }) => state === "refused");
  }

  /** The latest that was not refused, from any tab. @returns {Write | undefined} */
  get last() {
    return writes(this.game)
      .filter(({ state }) => state !== "refused")
      .pop();
  }

  get offline() {
    return held.has(this.game);
  }

  /**
   * Unless it says otherwise, a write builds on what the scorer sees: the sheet, and what is pending.
   * @param {import("./writes.js").Draft} draft
   * @param {string} key
   */
  add(draft, key = newKey()) {
    const order = Math.max(Date.now(), ...writes(this.game).map((write) => write.order + 1));
    const version = this.pending.length ? 0 : Number(live().dataset.version);
    save({ version, ...draft, key, order, game: this.game, by: player(), state: "new" });
    announce();
    send(this.game);
  }

  dismiss() {
    for (const write of this.refused) forget(write);
    announce();
  }

  draw() {
    const { pending, refused } = this;
    catchUp(Math.max(0, ...pending.map(({ reached = 0 }) => reached)));
    const labels = pending.filter((one) => isWaiting(one) && one.label).map(({ label }) => label);
    const waiting = `${this.whyPending()} ${labels.join(" ") || "…"}`;
    writeText(find(this.box, ".waiting", HTMLElement), this.offline ? waiting : "");

    const refusal = refused.flatMap((write) => write.refusal ?? []).pop();
    const why =
      refusal?.status === 412
        ? say("someone else changed the game first", "다른 곳에서 먼저 게임을 바꿨습니다")
        : worded(refusal?.parts ?? [{ text: refusal?.detail ?? "" }], this.box, names());
    complain(this.box, refused.length ? `${say("not recorded", "기록되지 않음")}: ${why}` : "");
    const lost = refused.map(({ label }) => label).filter(Boolean);
    writeText(find(this.box, "[data-moves]", HTMLElement), lost.join(" · "));
    find(this.box, ".refused", HTMLElement).hidden = !refused.length;
  }

  whyPending() {
    return held.get(this.game) === 401
      ? say("Signed out. Sign in again, to send:", "로그아웃되었습니다. 다시 로그인하면 보냅니다:")
      : say("No connection. Will be sent:", "연결이 끊겼습니다. 연결되면 보냅니다:");
  }
}
