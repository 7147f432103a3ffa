/**
 * A night's grid. What is typed is a draft, kept in the browser until it is saved, and the server says what it comes to.
 * Only the cells of the draft are sent, so two people can fill one grid.
 */
import { call, newKey, Refusal } from "./api.js";
import { offerLane, showFigures } from "./grid-figures.js";
import { cellsOf, landing, letterOf, rowsOf, scoreOf, step, textOf } from "./grid-rows.js";
import { complain, find, findAll, say, sleep, write } from "./page.js";

/** @typedef {import("./grid-rows.js").Fixture} Fixture */
/** @typedef {{text: string, over: string}} Typed what is in a field, and what was stored when it was typed */

const POLL_MS = 3000;
const TYPING_MS = 350;

/** @param {HTMLElement} root */
export default function grid(root) {
  const path = root.dataset.path ?? "";
  const edits = Boolean(root.dataset.edits);
  const rows = rowsOf(root);
  const fields = rows.flatMap((row) =>
    [row.name, ...row.fields].map((field, slot) => ({
      row,
      field,
      slot,
      key: `scorebook.grid ${path} ${row.entrant} ${row.position} ${slot}`,
    })),
  );
  /** @type {Fixture} */
  let stored = JSON.parse(root.dataset.stored ?? "");
  let asked = 0;
  let timer = 0;
  let saving = false;
  /** Set once the server has said that a vacancy was typed in, and not left over. */
  let asksWhy = false;
  /** Kept for as long as the draft stays the same, so that saving twice stores once. */
  let request = newKey();

  /** @param {(typeof fields)[number]} one @returns {Typed | null} */
  const typedIn = (one) => (edits ? JSON.parse(localStorage.getItem(one.key) ?? "null") : null);
  const drafted = () => fields.filter(typedIn);

  /** Slot 0 is the name: that of the first open cell, or else of the last. @param {(typeof fields)[number]} one */
  function storedIn({ row, slot }) {
    const cells = cellsOf(stored, row);
    return slot
      ? textOf(cells[slot - 1])
      : ((cells.find((cell) => cell.status === "empty") ?? cells[cells.length - 1]).player?.name ?? "");
  }

  /** A score that is typed again under another name is a change too. @param {(typeof fields)[number]} one @param {string} text */
  function isStored(one, text) {
    const { game, player } = cellsOf(stored, one.row)[one.slot - 1] ?? {};
    const renamed = game && one.row.name.classList.contains("draft") && player?.name !== one.row.name.value.trim();
    return !renamed && scoreOf(text) === scoreOf(storedIn(one));
  }

  /** A name alone fills only empty games, and would otherwise seem saved. */
  function requireGamesForNames() {
    for (const { row } of drafted().filter((one) => one.slot === 0)) {
      if (
        cellsOf(stored, row).some((cell) => /empty|vacant/.test(cell.status)) ||
        drafted().some((one) => one.row === row && one.slot)
      )
        continue;
      throw new Error(
        say(
          `this row's games are saved already. Type again each score that ${row.name.value} bowled, and save`,
          `이 줄의 게임은 이미 저장되었습니다. ${row.name.value} 선수가 친 점수를 다시 입력하고 저장하세요`,
        ),
      );
    }
  }

  /** @param {HTMLInputElement} field @param {string} text */
  function enter(field, text) {
    const one = fields.find((any) => any.field === field);
    if (!one || field.readOnly) return;
    if (field.value !== text) field.value = text;
    const over = typedIn(one)?.over ?? storedIn(one);
    if (isStored(one, text)) localStorage.removeItem(one.key);
    else localStorage.setItem(one.key, JSON.stringify({ text, over }));
    request = newKey();
    draw();
    clearTimeout(timer);
    timer = setTimeout(preview, TYPING_MS);
  }

  /** Whether a field's draft would replace something that was entered. A position left over was not. @param {(typeof fields)[number]} one */
  const corrects = (one) => one.slot > 0 && storedIn(one) !== "" && !(scoreOf(storedIn(one)) === "vacant" && !asksWhy);

  function lines() {
    return rows.flatMap((row) => {
      const [name, ...cells] = fields.filter((one) => one.row === row).map(typedIn);
      const line = { entrant: row.entrant, position: row.position, player: name?.text.trim() || undefined };
      const scores = cells.map((cell) => cell && scoreOf(cell.text));
      return [...(cells.some(Boolean) ? [{ ...line, scores }] : []), ...(line.player ? [line] : [])];
    });
  }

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
    const count = drafted().length;
    const why = find(root, "[name=reason]", HTMLInputElement);
    why.required = drafted().some(corrects);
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
      const shown = drafted().length
        ? await call("POST", `${path}/lines?dryRun=true`, { lines: lines(), reason: "-" })
        : stored;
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
    // A game that was voided meanwhile leaves its cell to be typed in.
    for (const { row, slot, field } of fields)
      if (edits && slot && !cellsOf(stored, row)[slot - 1].game) field.readOnly = false;
    draw();
    offerLane(rows, stored);
    return preview();
  }

  /** What someone else has stored under the draft is said once, before it can be saved over. */
  function requireSeen() {
    const overtaken = drafted().filter((one) => typedIn(one)?.over !== storedIn(one));
    for (const one of overtaken)
      localStorage.setItem(one.key, JSON.stringify({ ...typedIn(one), over: storedIn(one) }));
    const what = overtaken.map((one) => `${one.field.getAttribute("aria-label")}: ${storedIn(one) || "-"}`).join("; ");
    if (what)
      throw new Error(
        say(
          `someone else has saved ${what}. To replace that, give a reason and save again`,
          `그사이 다른 사람이 저장했습니다 (${what}). 바꾸려면 사유를 적고 다시 저장하세요`,
        ),
      );
  }

  async function save() {
    /** @type {{version: number}} */
    const { version } = await call("GET", path.replace(/\/fixtures.*/, ""));
    await take(await call("GET", path));
    requireSeen();
    requireGamesForNames();
    const sent = drafted().map((one) => ({ one, typed: localStorage.getItem(one.key) }));
    const why = find(root, "[name=reason]", HTMLInputElement);
    const reason = why.required ? why.value : undefined;
    /** @type {Record<string, string>} */
    const headers = { "Idempotency-Key": request, ...(reason ? { "If-Match": `"${version}"` } : {}) };
    /** @type {Fixture} */
    const fixture = sent.length ? await call("POST", `${path}/lines`, { lines: lines(), reason }, headers) : stored;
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
    if (!edits || !/[\t\n]/.test(text) || !fields.some((one) => one.field === event.target)) return;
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
    for (const button of findAll(row.element, "[data-substitute]", HTMLElement))
      button.onclick = () => row.name.focus();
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
