/** Shows the lines to type, and sends what the field held. The server does all the counting. */
import { newKey } from "./api.js";
import { race } from "./ghost.js";
import { guide } from "./key-guide.js";
import { colour } from "./letters.js";
import { isAtTheEnd, readLines } from "./line-field.js";
import { live } from "./live.js";
import { Outbox } from "./outbox.js";
import { find, findAll, say, write } from "./page.js";

/** @typedef {{ms: number, value: string, submit?: boolean, paste?: boolean}} Input */

const BATCH_MS = 500;
const TICK_MS = 100;
const WORDS_IN_VIEW = 12;

/** One key can change the field several times, as in 핟, 하, 하다. On a slow machine, that takes up to this long. */
const ONE_PRESS_MS = 250;

/** @param {HTMLElement} root */
export default function typing(root) {
  /** A timed test is dealt more as it goes. @type {string[]} */
  let targets = [];
  const limitMs = Number(root.dataset.seconds ?? 0) * 1000;
  /** When a timed test ends. */
  let endMs = Number.POSITIVE_INFINITY;
  let over = false;
  const form = find(root, "form", HTMLFormElement);
  const field = find(form, "input", HTMLInputElement);
  const ready = find(root, "[data-ready]", HTMLElement);
  const begin = find(ready, "button", HTMLElement);
  const again = find(root, "[data-again]", HTMLElement);
  const outbox = new Outbox(root, changed);
  const launchedBefore = saved().launched;
  let drawn = { sheet: live(), at: performance.now() };
  let line = 0;
  let composing = false;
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

  /** Where the clock goes on from. A timed test's has run on since the sheet was drawn. */
  function resumesAt() {
    const from = saved();
    const ran = Math.floor(performance.now() - drawn.at);
    return from.endMs ? Math.min(Number(from.endMs), Number(from.ms) + ran) : Number(from.ms);
  }

  function changed() {
    if (drawn.sheet !== live()) drawn = { sheet: live(), at: performance.now() };
    const { launched, targets: dealt } = saved();
    targets = dealt ? JSON.parse(dealt) : targets;
    for (const figure of findAll(root, "[data-shows]", HTMLElement))
      write(figure, saved()[figure.dataset.shows ?? ""] ?? "");
    if (!form.hidden) show();
    if (mine && launched !== launchedBefore) return location.assign(`/games/${launched}${location.search}`);
    if (mine && outbox.last?.key !== mine && !form.hidden) {
      const elsewhere = say("This game is being typed in another window.", "이 게임을 다른 창에서 입력하고 있습니다.");
      pause(outbox.refused.length ? say("Go on from what was saved.", "저장된 곳부터 이어서 하세요.") : elsewhere);
    }
    // Until all that was typed is on the sheet, the sheet cannot say where to go on.
    begin.setAttribute("aria-disabled", String(outbox.pending.length > 0));
    if (live().dataset.status === "finished") offerTheNextStep();
  }

  /** That is the same game again, unless the sheet knows better. */
  function offerTheNextStep() {
    const [next] = findAll(live(), "[data-next-step]", HTMLElement);
    if (next) again.querySelector(".primary")?.classList.remove("primary");
    if (!live().contains(again)) find(live(), "[data-actions]", HTMLElement).prepend(again);
    // A timed test ends in the middle of a word, and the next Space would press the button.
    if (mine && !limitMs) (next ?? findAll(again, "[data-rematch]", HTMLElement)[0])?.focus();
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
    if (form.hidden || over || (!limitMs && line >= targets.length)) return;
    // All that one key does gets that key's time, so that the server passes over the steps between.
    const now = performance.now();
    lastMs = Math.max(lastMs, Math.round((now - pressedAt < ONE_PRESS_MS ? pressedAt : now) - clockZero));
    // A text field lets a tab or a control character be pasted, and no event may hold one.
    unsent.push({
      ...input,
      value: input.value.replace(/\p{Cc}/gu, " "),
      ms: lastMs,
    });
    // The server ends a timed test at the first input past its limit.
    over = lastMs >= endMs;
    field.readOnly = over;
  }

  function follow() {
    colour(find(form, ".target", HTMLElement), targets[line] ?? "…", field.value, composing);
    guide(root, targets[line] ?? "", field.value);
  }

  function show() {
    write(
      find(form, "[data-upcoming]", HTMLElement),
      targets.slice(line + 1, line + 1 + (root.dataset.keyword ? WORDS_IN_VIEW : 1)).join(" "),
    );
    follow();
    tick();
  }

  function tickWhileAway() {
    if (!saved().endMs) return;
    const left = Math.ceil((Number(saved().endMs) - resumesAt()) / 1000);
    const running = find(ready, "[data-running]", HTMLElement);
    running.hidden = false;
    write(
      running,
      left > 0
        ? say(`The clock is running: ${left} s left.`, `시간이 흐르고 있습니다. ${left}초 남음`)
        : say("Time is up.", "시간이 다 되었습니다."),
    );
    write(begin, left > 0 ? say("Go on", "이어 하기") : say("See the result", "결과 보기"));
  }

  function tick() {
    if (form.hidden) return tickWhileAway();
    const now = performance.now() - clockZero;
    const left = Math.max(0, Math.ceil((endMs - now) / 1000));
    write(
      find(root, "[data-count]", HTMLElement),
      limitMs ? say(`${left} s left`, `${left}초 남음`) : `${Math.min(line + 1, targets.length)} / ${targets.length}`,
    );
    const done = line + Math.min(1, field.value.length / (targets[line]?.length ?? 1));
    race(root, now, limitMs ? 1 - (endMs - now) / limitMs : done / targets.length);
    if (now >= endMs && !over) {
      pressedAt = Number.NEGATIVE_INFINITY;
      note({ value: field.value });
      flush();
    }
  }

  form.addEventListener(
    "keydown",
    () => {
      pressedAt = performance.now();
    },
    { capture: true },
  );
  for (const change of ["compositionstart", "compositionend"]) {
    field.addEventListener(change, () => {
      composing = change === "compositionstart";
      follow();
    });
  }
  readLines(
    form,
    field,
    (value, paste) => {
      note({ value, paste });
      follow();
    },
    (value) => {
      // With no line dealt yet, as after a long time offline, there is nothing to submit.
      if (line >= targets.length) return note({ value: "" });
      note({ value, submit: true });
      flush();
      // The server takes this word for no line, and answers it with another game.
      if (value.normalize().trim() === root.dataset.keyword && targets[line] !== root.dataset.keyword)
        return pause("…");
      line++;
      show();
    },
    (typed) => {
      const target = targets[line] ?? "";
      if (root.dataset.mode === "long") return !typed || isAtTheEnd(target, typed);
      return root.dataset.mode === "word" && !target.includes(" ");
    },
  );

  begin.onclick = () => {
    if (outbox.pending.length) return;
    const from = saved();
    line = Number(from.line);
    lastMs = resumesAt();
    clockZero = performance.now() - lastMs;
    field.value = from.value ?? "";
    ready.hidden = true;
    form.hidden = false;
    field.focus();
    field.setSelectionRange(field.value.length, field.value.length);
    pressedAt = Number.NEGATIVE_INFINITY;
    over = false;
    if (from.endMs) endMs = Number(from.endMs);
    note({ value: field.value });
    if (limitMs && !from.endMs) endMs = lastMs + limitMs;
    show();
    flush(Number(live().dataset.version));
  };
  setInterval(() => unsent.length && !outbox.pending.length && flush(), BATCH_MS);
  document.addEventListener("keydown", (event) => {
    if (over && event.key === " " && event.target === document.body) event.preventDefault();
  });
  setInterval(tick, TICK_MS);
  addEventListener("pagehide", () => flush());
  changed();
}
