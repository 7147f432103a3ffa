/** Previews a file whenever the form changes, and stores it only when asked to, exactly as it was previewed. */

import { call, csrfHeader } from "./api.js";
import { drawAlike } from "./import-alike.js";
import { drawEncodings, readingsOf, remembered } from "./import-encoding.js";
import { contents, warnings } from "./import-report.js";
import { drawTable, nameOf } from "./import-table.js";
import { complain, find, findAll, say } from "./page.js";
import { fetchPart } from "./redraw.js";

/** @typedef {import("./import-report.js").Report} Report */
/** @typedef {import("./import-table.js").Layout} Layout */

const MOST_BYTES = 100 * 2 ** 20;
/** No sheet's name can hold a star. */
const ALL_SHEETS = "*";

/** @param {HTMLElement} root */
export default function importing(root) {
  const form = find(root, "form", HTMLFormElement);
  const fields = find(form, "fieldset", HTMLFieldSetElement);
  const picker = find(form, "[type=file]", HTMLInputElement);
  const kind = find(form, "[data-kind]", HTMLSelectElement);
  const sheet = find(form, "[data-sheet]", HTMLSelectElement);
  const encodings = find(form, "[data-encodings]", HTMLElement);
  const table = find(form, "[data-table]", HTMLElement);
  const verdict = find(root, "[data-verdict]", HTMLElement);
  const warned = find(root, "[data-report]", HTMLElement);
  const listed = find(root, "[data-contents]", HTMLElement);
  const question = find(root, "[data-alike]", HTMLElement);
  const answers = findAll(question, "input", HTMLInputElement);
  const confirm = find(root, "[data-store]", HTMLButtonElement);

  /**
   * The roles that the user has chosen, by the column's name.
   * @type {Map<string, string>}
   */
  const chosen = new Map();
  /** Rises with every change, so that an answer about an earlier state of the form is dropped. */
  let edition = 0;
  /** Of this file alone, and only where it is not UTF-8, so that no earlier choice can garble a file that is. */
  let encoding = "";

  function reset() {
    edition++;
    confirm.hidden = question.hidden = true;
    for (const answer of answers) answer.checked = false;
    verdict.textContent = "";
    warned.replaceChildren();
    listed.replaceChildren();
    complain(root);
  }

  /** @param {boolean} dryRun */
  function query(dryRun) {
    const [what, mode] = kind.value.split(" ");
    const asked = new URLSearchParams(mode ? { mode } : { kind: what, form: "true" });
    asked.set("dryRun", String(dryRun));
    for (const [name, value] of new FormData(form)) if (value) asked.append(name, String(value));
    for (const answer of answers) if (answer.checked) asked.set("alike", answer.value);
    if (sheet.value === ALL_SHEETS) asked.set("allSheets", "true");
    else if (sheet.value) asked.set("sheet", sheet.value);
    for (const [name, role] of chosen) asked.append("column", `${role}=${name}`);
    for (const option of find(form, "[data-options]", HTMLInputElement).value.match(/[^\s,]+/g) ?? [])
      asked.append("option", option);
    return asked;
  }

  /**
   * @param {string} path
   * @param {URLSearchParams} asked
   */
  function upload(path, asked) {
    return fetch(`/api/v1/imports${path}?${asked}`, {
      method: "POST",
      body: picker.files?.[0],
      headers: { "Accept-Language": document.documentElement.lang, ...csrfHeader() },
    });
  }

  /** @param {Layout} layout */
  function showLayout(layout) {
    const wanted = sheet.value || (layout.sheet ?? "");
    const all = layout.sheets.length > 1 ? [new Option(say("All sheets", "모든 시트"), ALL_SHEETS)] : [];
    sheet.replaceChildren(...layout.sheets.map((name) => new Option(name, name)), ...all);
    sheet.value = wanted;
    show(sheet, all.length > 0);
    const focused = document.activeElement?.id;
    table.replaceChildren(
      drawTable(layout, (column, role) => {
        for (const [name, other] of chosen) if (other === role && !["game", "skip"].includes(role)) chosen.delete(name);
        chosen.set(nameOf(layout, column), role);
      }),
    );
    table.hidden = false;
    if (focused) document.getElementById(focused)?.focus();
  }

  /**
   * Whether the file can be read: false while its character set is still to be chosen.
   * @param {File} file
   */
  async function settleEncoding(file) {
    const readings = await readingsOf(file);
    if (file !== picker.files?.[0]) return false;
    encoding = readings.length ? encoding || remembered(readings) : "";
    encodings.replaceChildren(
      ...drawEncodings(readings, encoding, (name) => {
        encoding = name;
        chosen.clear();
        send(true);
      }),
    );
    return !readings.length || encoding !== "";
  }

  /**
   * @param {HTMLElement} field
   * @param {boolean} shown
   */
  function show(field, shown) {
    field.closest("label")?.toggleAttribute("hidden", !shown);
  }

  /**
   * @param {Report} report
   * @param {boolean} dryRun
   */
  function showReport(report, dryRun) {
    const { imported, duplicates, changed = [], dropped = [], missing = [], alike = [] } = report;
    complain(root, report.code && { message: report.detail, parts: report.parts });
    if (imported === undefined) return;

    warned.replaceChildren(...warnings(report));
    listed.replaceChildren(...contents(report));
    const asks = alike.length > 0 && report.code !== "invalid_rows" && (dryRun || Boolean(report.code));
    question.hidden = !asks;
    find(question, "[data-rows]", HTMLElement).replaceChildren(...drawAlike(report, () => send(true)));
    if (report.code) return;
    if (missing.length)
      return complain(
        root,
        missing.includes("player")
          ? say(
              "to import this, enter the player or choose the players' column",
              "가져오려면 선수를 입력하거나 선수 열을 골라 주세요",
            )
          : say(
              "to import this, enter the date or choose the dates' column",
              "가져오려면 날짜를 입력하거나 날짜 열을 골라 주세요",
            ),
      );
    const outcome = dryRun
      ? say(`${imported} to import. Nothing is stored yet.`, `가져올 것 ${imported}개. 아직 저장하지 않았습니다.`)
      : say(`Imported ${imported}.`, `${imported}개를 가져왔습니다.`);
    verdict.textContent = `${outcome} ${say(`Already there: ${duplicates}.`, `이미 있는 것 ${duplicates}개.`)}`;
    confirm.hidden = !dryRun || !(imported || asks || [...changed, ...dropped].some((one) => !one.dispute));
    confirm.disabled = asks && !answers.some((answer) => answer.checked);
  }

  async function showProgress() {
    /** @type {{stored: number, of: number}} */
    const { stored, of } = await call("GET", "/imports/progress");
    if (of && fields.disabled)
      verdict.textContent = say(`${stored} of ${of} games stored…`, `게임 ${of}개 중 ${stored}개 저장…`);
  }

  async function showPastImports() {
    const { part } = await fetchPart("/files", "past");
    if (part) find(document, "#past", HTMLElement).replaceWith(part);
  }

  /**
   * @param {boolean} dryRun
   * @param {HTMLInputElement} [answer] about the rows that are shown as alike, which any other change takes back
   */
  async function send(dryRun, answer) {
    if (dryRun && answer) {
      edition++;
      confirm.disabled = true;
    } else reset();
    if (answer) answer.checked = true;
    const [file] = picker.files ?? [];
    if (!file) return;
    if (file.size > MOST_BYTES)
      return complain(root, say("a file can be at most 100 MiB", "파일은 100 MiB까지 됩니다"));
    const asked = query(dryRun);
    const games = asked.has("kind");
    const mine = edition;
    for (const part of findAll(form, "[data-games]", HTMLElement)) part.classList.toggle("unused", !games);
    fields.disabled = !dryRun;
    verdict.textContent = say("Working…", "처리 중…");
    const ticker = dryRun ? undefined : setInterval(() => showProgress().catch(() => {}), 1000);
    try {
      const readable = !dryRun || (await settleEncoding(file));
      if (mine !== edition) return;
      find(form, "[data-settings]", HTMLElement).hidden = !readable;
      if (!readable) return reset();
      if (encoding) asked.set("encoding", encoding);
      if (games && dryRun && !answer) {
        const response = await upload("/layout", asked);
        const layout = await response.json();
        if (mine !== edition) return;
        if (response.ok) showLayout(layout);
      }
      const report = await (await upload(games ? "" : "/texts", asked)).json();
      if (mine !== edition) return;
      verdict.textContent = "";
      showReport(report, dryRun);
      if (!dryRun) showPastImports().catch(() => {});
    } catch {
      if (mine !== edition) return;
      verdict.textContent = "";
      complain(
        root,
        say(
          "the file could not be sent. Choose it again; importing it again stores only what is missing",
          "파일을 보내지 못했습니다. 다시 고르세요. 다시 가져와도 빠진 것만 저장됩니다",
        ),
      );
    } finally {
      clearInterval(ticker);
      if (!dryRun) fields.disabled = false;
    }
  }

  form.oninput = reset;
  form.onchange = ({ target }) => {
    if (target === picker || target === kind || (target === sheet && sheet.value !== ALL_SHEETS)) chosen.clear();
    if (target === picker || target === kind) {
      sheet.replaceChildren();
      show(sheet, false);
      table.hidden = true;
    }
    if (target === picker) {
      // What was said of the last file would be taken for true of this one.
      for (const field of findAll(form, "[data-of-file] input", HTMLInputElement)) field.value = "";
      for (const field of findAll(form, "[data-of-file] select", HTMLSelectElement)) field.value = "";
      for (const field of findAll(form, "[type=checkbox]", HTMLInputElement)) field.checked = false;
      encoding = "";
      encodings.replaceChildren();
    }
    send(true);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    send(true);
  };
  for (const answer of answers) answer.onchange = () => send(true, answer);
  confirm.onclick = () =>
    send(
      false,
      answers.find((answer) => answer.checked),
    );
}
