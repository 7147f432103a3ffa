/**
 * A night's grid. What is typed is a draft, kept in the browser until it is saved, and the server says what it comes to.
 * Only the cells of the draft are sent, so two people can fill one grid.
 */
import { call, newKey, Refusal } from "./api.js";
import { change } from "./changes.js";
import { draftOf } from "./grid-draft.js";
import { offerLane, showFigures } from "./grid-figures.js";
import { cellsOf, landing, letterOf, rowsOf, scoreOf, step } from "./grid-rows.js";
import { complain, find, findAll, say, sleep, write } from "./page.js";

/** @typedef {import("./grid-rows.js").Fixture} Fixture */

const POLL_MS = 3000;
const TYPING_MS = 350;

/** @param {HTMLElement} root */
export default function grid(root) {
  const path = root.dataset.path ?? "";
  const edits = Boolean(root.dataset.edits);
  /** A captain fills empty cells, and changes none. */
  const mends = root.dataset.edits === "all";
  const rows = rowsOf(root);
  /** @type {Fixture} */
  let stored = JSON.parse(root.dataset.stored ?? "");
  let asked = 0;
  let timer = 0;
  let saving = false;
  /** Set once the server has said that a vacancy was typed in, and not left over. */
  let asksWhy = false;
  /** Kept for as long as the draft stays the same, so that saving twice stores once. */
  let request = newKey();

  const draft = draftOf(path, rows, edits, () => stored);
  const { fields, typedIn, drafted, storedIn, isStored } = draft;

  /** @param {HTMLInputElement} field @param {string} text */
  function enter(field, text) {
    const one = fields.find((any) => any.field === field);
    if (!one || field.readOnly) return;
    if (field.value !== text) field.value = text;
    draft.keep(one, text);
    request = newKey();
    draw();
    clearTimeout(timer);
    timer = setTimeout(preview, TYPING_MS);
  }

  /** Whether a field's draft would replace something that was entered. A position left over was not. @param {(typeof fields)[number]} one */
  const corrects = (one) => one.slot > 0 && storedIn(one) !== "" && !(scoreOf(storedIn(one)) === "vacant" && !asksWhy);

  function draw() {
    for (const one of fields) {
      const typed = typedIn(one);
      // Someone else, or a save whose answer was lost, has stored the same.
      if (typed && isStored(one, typed.text) && one.field !== document.activeElement) localStorage.removeItem(one.key);
      const text = typedIn(one)?.text ?? storedIn(one);
      if (
        one.field.value !== text &&
        !(one.field === document.activeElement && scoreOf(one.field.value) === scoreOf(text))
      )
        one.field.value = text;
      one.field.classList.toggle("draft", Boolean(typedIn(one)));
    }
    if (!edits) return;
    for (const { element, name, average, fields: cells } of rows) {
      const wanted = average.value || name.classList.contains("draft") || "asked" in average.dataset;
      find(element, ".average", HTMLElement).hidden = !wanted;
      find(element, ".marks", HTMLElement).hidden = !mends && cells.every((cell) => cell.readOnly);
    }
    const count = drafted().length;
    const why = find(root, "[name=reason]", HTMLInputElement);
    why.required = mends && drafted().some(corrects);
    /** @type {HTMLElement} */ (why.parentElement).hidden = !why.required;
    find(root, "[data-discard]", HTMLElement).hidden = !count;
    const saved = stored.status === "ready" ? "" : say("All saved.", "모두 저장했습니다.");
    write(
      find(root, "[role=status]", HTMLElement),
      count ? say(`${count} not saved yet`, `저장 전 ${count}칸`) : saved,
    );
  }

  async function preview() {
    const mine = ++asked;
    try {
      /** @type {Fixture} */
      const shown = drafted().length ? await call("POST", `${path}/lines?dryRun=true`, draft.body()) : stored;
      if (mine !== asked) return;
      showFigures(root, rows, shown, stored);
      if (edits && !saving) complain(root);
    } catch (failure) {
      if (mine === asked) complain(root, failure);
    }
  }

  /** @param {Fixture} fixture */
  function take(fixture) {
    // A further game after a tie, another entrant or a forfeit makes it another grid.
    const shape = (/** @type {Fixture} */ one) =>
      String(one.sides.map((side) => [side.entrant, side.lines.length, side.totals.length]));
    if (shape(fixture) !== shape(stored)) return location.reload();
    stored = fixture;
    for (const { row, slot, field } of fields.filter((one) => edits && one.slot > 0)) {
      const { game, status } = cellsOf(stored, row)[slot - 1];
      // A game that was voided meanwhile leaves its cell to be typed in.
      if (mends ? !game : status === "empty") field.readOnly = false;
      else if (!mends && status !== "vacant") field.readOnly = true;
    }
    draw();
    offerLane(rows, stored);
    return preview();
  }

  async function save() {
    /** @type {{version: number}} */
    const { version } = await call("GET", path.replace(/\/fixtures.*/, ""));
    await take(await call("GET", path));
    draft.requireSeen();
    draft.requireGamesForNames();
    const sent = drafted().map((one) => ({ one, typed: localStorage.getItem(one.key) }));
    const why = find(root, "[name=reason]", HTMLInputElement);
    const reason = why.required ? why.value : undefined;
    /** @type {Record<string, string>} */
    const headers = { "Idempotency-Key": request, ...(reason ? { "If-Match": `"${version}"` } : {}) };
    /** @type {Fixture | undefined} */
    const fixture = sent.length ? await change("POST", `${path}/lines`, { ...draft.body(), reason }, headers) : stored;
    if (!fixture) return;
    for (const { average } of rows) delete average.dataset.asked;
    for (const { one, typed } of sent) if (localStorage.getItem(one.key) === typed) localStorage.removeItem(one.key);
    why.value = "";
    asksWhy = false;
    complain(root);
    await take(fixture);
  }

  root.onsubmit = async (event) => {
    event.preventDefault();
    if (saving) return;
    saving = true;
    clearTimeout(timer);
    await save().catch((failure) => {
      const status = failure instanceof Refusal ? failure.status : 0;
      asksWhy = asksWhy || status === 409;
      asked++;
      draw();
      complain(
        root,
        status === 412
          ? say("someone else saved at the same moment; save again", "다른 사람이 동시에 저장했습니다. 다시 저장하세요")
          : failure,
      );
    });
    saving = false;
  };
  root.addEventListener("input", ({ target }) => target instanceof HTMLInputElement && enter(target, target.value));
  root.addEventListener(
    "focusin",
    ({ target }) => target instanceof HTMLInputElement && target.name !== "reason" && target.select(),
  );
  root.addEventListener("keydown", (event) => rows.length && step(rows, event));
  root.onpaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!edits || !/[\t\n]/.test(text) || !fields.some((one) => one.field === event.target && one.slot >= 0)) return;
    event.preventDefault();
    try {
      const landed = landing(rows, /** @type {HTMLInputElement} */ (event.target), text);
      const [fixed] = landed.find(([field, value]) => field.readOnly && scoreOf(field.value) !== scoreOf(value)) ?? [];
      if (fixed) {
        const cell = fixed.getAttribute("aria-label");
        throw new Error(
          say(
            `${cell} changes only by a ruling, so nothing was pasted`,
            `${cell}은 판정으로만 고칠 수 있어 붙여 넣지 않았습니다`,
          ),
        );
      }
      for (const [field, value] of landed) enter(field, value);
    } catch (failure) {
      complain(root, failure);
    }
  };
  for (const row of rows) {
    for (const button of findAll(row.element, "[data-mark]", HTMLElement)) {
      // It marks the games that have no score, and a second tap takes that back.
      button.onclick = () => {
        const mark = button.dataset.mark ?? "";
        const open = row.fields.filter((field) => /^(empty|absent|vacant)$/.test(String(scoreOf(field.value))));
        const marked = open.every((field) => scoreOf(field.value) === mark);
        for (const field of open) enter(field, marked ? "" : letterOf(mark));
      };
    }
    for (const button of findAll(row.element, "[data-substitute]", HTMLElement)) {
      button.onclick = () => {
        row.average.dataset.asked = "";
        draw();
        row.name.focus();
      };
    }
  }
  for (const button of findAll(root, "[data-discard]", HTMLElement)) {
    button.onclick = () => {
      if (!confirm(say("Discard what is not saved?", "저장하지 않은 입력을 버릴까요?"))) return;
      for (const one of drafted()) localStorage.removeItem(one.key);
      take(stored);
    };
  }
  addEventListener("storage", () => take(stored));
  showFigures(root, rows, stored, stored);
  // On a slow network, people type before the script has come.
  for (const [field, text] of fields
    .filter((one) => one.field.value)
    .map((one) => /** @type {const} */ ([one.field, one.field.value])))
    enter(field, text);
  take(stored);
  (async () => {
    for (;;) {
      await sleep(POLL_MS);
      const was = stored;
      /** @type {Fixture | undefined} */
      const now =
        document.hidden || saving
          ? undefined
          : await call("GET", path).then(
              (fixture) => /** @type {Fixture} */ (fixture),
              () => undefined,
            );
      if (now && !saving && was === stored && JSON.stringify(now) !== JSON.stringify(stored)) await take(now);
    }
  })();
}
