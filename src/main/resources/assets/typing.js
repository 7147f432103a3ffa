/** Shows the lines to type, and sends what the field held. The server does all the counting. */
import { newKey } from "./api.js";
import { readLines } from "./line-field.js";
import { live } from "./live.js";
import { Outbox } from "./outbox.js";
import { find, findAll, say } from "./page.js";

/** @typedef {{ms: number, value: string, submit?: boolean, paste?: boolean}} Input */

const BATCH_MS = 500;

/** One key can change the field several times, as in 핟, 하, 하다. On a slow machine, that takes up to this long. */
const ONE_PRESS_MS = 250;

/** @param {HTMLElement} root */
export default function typing(root) {
  /** @type {string[]} */
  const targets = JSON.parse(root.dataset.targets ?? "[]");
  const form = find(root, "form", HTMLFormElement);
  const field = find(form, "input", HTMLInputElement);
  const ready = find(root, "[data-ready]", HTMLElement);
  const begin = find(ready, "button", HTMLElement);
  const outbox = new Outbox(root, changed);
  const launchedBefore = saved().launched;
  let line = 0;
  let clockZero = 0;
  let pressedAt = 0;
  let lastMs = 0;
  /** @type {Input[]} */
  let unsent = [];
  /** The key of this window's latest write. Its keys follow only its own, since it alone knows which line they are for. */
  let mine = "";

  /** Where the server has the game. */
  function saved() {
    return find(live(), "[data-typing]", HTMLElement).dataset;
  }

  function changed() {
    const { launched } = saved();
    if (mine && launched !== launchedBefore) return location.assign(`/games/${launched}${location.search}`);
    if (mine && outbox.last?.key !== mine && !form.hidden) {
      const elsewhere = say("This game is being typed in another window.", "이 게임을 다른 창에서 입력하고 있습니다.");
      pause(outbox.refused.length ? say("Go on from what was saved.", "저장된 곳부터 이어서 하세요.") : elsewhere);
    }
    // Until all that was typed is on the sheet, the sheet cannot say where to go on.
    begin.setAttribute("aria-disabled", String(outbox.pending.length > 0));
    if (mine && live().dataset.status === "finished") {
      for (const again of findAll(root, "[data-rematch]", HTMLElement)) again.focus();
    }
  }

  /** @param {string} why */
  function pause(why) {
    unsent = [];
    form.hidden = true;
    ready.hidden = false;
    find(ready, "p", HTMLElement).textContent = why;
    begin.textContent = say("Go on", "이어 하기");
  }

  /** @param {number} version */
  function flush(version = 0) {
    if (version === 0 && outbox.last?.key !== mine) changed();
    if (!unsent.length) return;
    const inputs = unsent;
    unsent = [];
    mine = newKey();
    const label = inputs.find((input) => input.submit)?.value ?? "";
    outbox.add({ action: "moves", body: { inputs }, label, version }, mine);
  }

  /** @param {Omit<Input, "ms">} input */
  function note(input) {
    if (form.hidden || line >= targets.length) return;
    // All that one key does gets that key's time, so that the server passes over the steps between.
    const now = performance.now();
    lastMs = Math.max(lastMs, Math.round((now - pressedAt < ONE_PRESS_MS ? pressedAt : now) - clockZero));
    // A text field lets a tab or a control character be pasted, and no event may hold one.
    unsent.push({
      ...input,
      value: input.value.replace(/\p{Cc}/gu, " "),
      ms: lastMs,
    });
  }

  function show() {
    find(form, "[data-count]", HTMLElement).textContent = `${Math.min(line + 1, targets.length)} / ${targets.length}`;
    find(form, ".target", HTMLElement).textContent = targets[line] ?? "…";
    find(form, "[data-upcoming]", HTMLElement).textContent = targets[line + 1] ?? "";
  }

  form.addEventListener(
    "keydown",
    () => {
      pressedAt = performance.now();
    },
    { capture: true },
  );
  readLines(
    form,
    field,
    (value, paste) => note({ value, paste }),
    (value) => {
      note({ value, submit: true });
      flush();
      // The server takes this word for no line, and answers it with another game.
      if (value.normalize().trim() === root.dataset.keyword && targets[line] !== root.dataset.keyword)
        return pause("…");
      line++;
      show();
    },
  );

  begin.onclick = () => {
    if (outbox.pending.length) return;
    const from = saved();
    line = Number(from.line);
    lastMs = Number(from.ms);
    clockZero = performance.now() - lastMs;
    field.value = from.value ?? "";
    ready.hidden = true;
    form.hidden = false;
    show();
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
    note({ value: field.value });
    flush(Number(live().dataset.version));
  };
  setInterval(() => unsent.length && !outbox.pending.length && flush(), BATCH_MS);
  addEventListener("pagehide", () => flush());
  changed();
}
