/** Shows the lines to type, and sends what the field held. The server does all the counting. */
import { readLines } from "./line-field.js";
import { Outbox } from "./outbox.js";
import { find, say } from "./page.js";

/** @typedef {{ms: number, value: string, submit?: boolean, paste?: boolean}} Input */
/** @typedef {{lines: {typed: string | null}[], launched: string | null}} Sheet */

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
  let line = Number(root.dataset.line);
  let clockZero = 0;
  let pressedAt = 0;
  let lastMs = 0;
  /** @type {Input[]} */
  let unsent = [];

  /** @type {Outbox<Sheet>} */
  const outbox = new Outbox(root, (game) => {
    const launched = game?.seats[0].sheet.launched;
    if (launched && launched !== root.dataset.launched) return location.assign(`/games/${launched}`);
    if (outbox.waiting.length) return;
    // Keys left over from before a reload, or a refusal: either way the server now knows better where the game is.
    if (game && form.hidden) location.reload();
    if (!game) {
      field.disabled = true;
      find(form, "[data-upcoming]", HTMLElement).textContent = say(
        "Reload the page to go on from what was saved.",
        "새로 고치면 저장된 곳부터 이어서 합니다.",
      );
    }
    if (game?.status === "finished") find(root, "[data-rematch]", HTMLElement).focus();
  });

  function flush() {
    if (!unsent.length) return;
    outbox.add({ action: "moves", body: { inputs: unsent }, label: unsent.find((input) => input.submit)?.value ?? "" });
    unsent = [];
  }

  /** @param {Omit<Input, "ms">} input */
  function note(input) {
    if (line >= targets.length) return;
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
      line++;
      show();
    },
  );

  find(ready, "button", HTMLElement).onclick = () => {
    if (outbox.waiting.length) return;
    ready.hidden = true;
    form.hidden = false;
    lastMs = Number(root.dataset.ms);
    clockZero = performance.now() - lastMs;
    show();
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
    note({ value: field.value });
    setInterval(() => outbox.waiting.length || flush(), BATCH_MS);
    addEventListener("pagehide", flush);
  };
}
