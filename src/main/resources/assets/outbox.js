/** One game's writes as its scorer sees them: those on their way, and those refused, which stay until dealt with. */
import { newKey } from "./api.js";
import { catchUp, live, names } from "./live.js";
import { complain, element, find, findAll, say, worded, write as writeText } from "./page.js";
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
    this.form = find(this.box, "form", HTMLFormElement);
    this.form.onsubmit = (event) => {
      event.preventDefault();
      this.sendAgain();
    };
    find(this.form, "[data-dismiss]", HTMLElement).onclick = () => this.dismiss();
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

  /** The move entered last, if the server has not got it: it never left, or it alone was refused. */
  get droppable() {
    const latest = writes(this.game).pop();
    const unrecorded = latest?.state === "new" || (latest?.state === "refused" && this.refused.length === 1);
    return unrecorded && latest.action === "moves" ? latest : undefined;
  }

  undo() {
    const { droppable } = this;
    if (droppable) this.dismiss([droppable]);
    else this.add({ action: "undo", label: `(${say("undo", "되돌리기")})` });
  }

  dismiss(unwanted = this.refused) {
    for (const write of unwanted) forget(write);
    announce();
  }

  /** Each refused write as it now stands in its field. An empty field leaves that one out. */
  sendAgain() {
    const fields = findAll(this.form, "input", HTMLInputElement);
    for (const write of this.refused) {
      const text = fields.find(({ name }) => name === write.key)?.value.trim();
      const { action, body, label, field } = write;
      if (text === label.trim()) this.add({ action, body, label, field });
      else if (text) this.add({ action: "moves", body: { notation: text, seat: body?.seat }, label: text, field });
      forget(write);
    }
    announce();
  }

  draw() {
    const { pending, refused } = this;
    catchUp(Math.max(0, ...pending.map(({ reached = 0 }) => reached)));
    const labels = (this.offline ? pending.filter(isWaiting) : pending).map(({ label }) => label).filter(Boolean);
    find(document, ".game", HTMLElement).classList.toggle("behind", this.offline && labels.length > 0);
    const shown = this.offline || (labels.length && "showsPending" in this.box.dataset);
    writeText(find(this.box, ".waiting", HTMLElement), shown ? `${this.whyPending()} ${labels.join(" ") || "…"}` : "");

    const refusal = refused.flatMap((write) => write.refusal ?? []).pop();
    const why =
      refusal?.status === 412
        ? say("someone else changed the game first", "다른 곳에서 먼저 게임을 바꿨습니다")
        : worded(refusal?.parts ?? [{ text: refusal?.detail ?? "" }], this.box, names());
    complain(this.box, refused.length ? `${say("not recorded", "기록되지 않음")}: ${why}` : "");
    this.form.hidden = !refused.length;
    this.list(refused.filter(({ label }) => label));
  }

  whyPending() {
    if (!this.offline) return say("Sending:", "보내는 중:");
    return held.get(this.game) === 401
      ? say("Signed out. Sign in again, to send:", "로그아웃되었습니다. 다시 로그인하면 보냅니다:")
      : say("No connection. Will be sent:", "연결이 끊겼습니다. 연결되면 보냅니다:");
  }

  /** @param {Write[]} refused */
  list(refused) {
    const place = find(this.form, "[data-moves]", HTMLElement);
    // Fields that are already there are kept, as someone may be correcting one.
    const fields = findAll(place, "input", HTMLInputElement);
    if (fields.map(({ name }) => name).join() === refused.map(({ key }) => key).join()) return;
    place.replaceChildren(...refused.map((write) => fields.find(({ name }) => name === write.key) ?? fieldFor(write)));
  }
}

/** @param {Write} write */
function fieldFor({ key, label, body }) {
  const field = element("input", {
    name: key,
    value: label,
    readOnly: Boolean(body?.inputs),
    autocomplete: "off",
    spellcheck: false,
  });
  field.style.setProperty("--letters", String(label.length));
  field.setAttribute("aria-label", say("Move that was not recorded", "기록되지 않은 입력"));
  return field;
}
