/** Previews a file, and stores it only when asked to. Any change to the form takes the preview away. */
import { call, csrfHeader } from "./api.js";
import { complain, find, findAll, say } from "./page.js";

/**
 * @typedef {object} Report
 * @property {string} [code]
 * @property {string} [detail]
 * @property {number} [imported]
 * @property {number} duplicates
 * @property {{row: number, player: string | null, opponents?: string[], date: string | null, score: number}[]} [rows]
 * @property {{row: number, detail: string}[]} invalid
 * @property {{row: number, stored: number, score: number}[]} [changed]
 * @property {{row: number, recorded: number, computed: number}[]} [mismatches]
 * @property {string[]} [newPlayers]
 * @property {string[]} [passedOver]
 * @property {string[]} [notes]
 */

const SHOWN = 50;
const MOST_BYTES = 100 * 2 ** 20;

/**
 * @param {string} tag
 * @param {(Node | string)[]} children
 */
function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} title
 * @param {string[]} [items]
 */
function section(title, items = []) {
  const shown = items.length > SHOWN ? [...items.slice(0, SHOWN), "…"] : items;
  return items.length
    ? [element("h3", `${title} (${items.length})`), element("ul", ...shown.map((item) => element("li", item)))]
    : [];
}

/** @param {Report} report */
function describe(report) {
  /** @param {number} row */
  const line = (row) => say(`Line ${row}`, `${row}번째 줄`);
  return [
    ...section(
      say("Invalid rows", "잘못된 줄"),
      report.invalid.map(({ row, detail }) => `${line(row)}: ${detail}`),
    ),
    ...section(say("Notes", "참고"), report.notes),
    ...section(
      say("Changed since last time; each opens a dispute", "지난번과 달라진 줄 (이의가 붙습니다)"),
      report.changed?.map(({ row, stored, score }) => `${line(row)}: ${stored} → ${score}`),
    ),
    ...section(
      say("Totals that the moves do not give; each opens a dispute", "기록과 맞지 않는 총점 (이의가 붙습니다)"),
      report.mismatches?.map(({ row, recorded, computed }) => `${line(row)}: ${recorded} ≠ ${computed}`),
    ),
    ...section(say("New players", "새 선수"), report.newPlayers),
    ...section(say("Columns passed over", "읽지 않은 열"), report.passedOver),
    ...section(
      say("Games", "게임"),
      report.rows?.map(
        ({ row, player, opponents = [], date, score }) =>
          `${line(row)}: ${[player ?? "?", ...opponents].join(" vs ")}, ${date ?? "?"}, ${score}`,
      ),
    ),
  ];
}

/** @param {HTMLElement} root */
export default function importing(root) {
  const form = find(root, "form", HTMLFormElement);
  const picker = find(form, "[type=file]", HTMLInputElement);
  const result = find(root, "[data-report]", HTMLElement);
  const verdict = find(root, "[data-verdict]", HTMLElement);
  const confirm = find(root, "[data-store]", HTMLButtonElement);
  const fields = find(form, "fieldset", HTMLFieldSetElement);

  function reset() {
    confirm.hidden = true;
    verdict.textContent = "";
    result.replaceChildren();
    complain(root);
  }

  /** @param {boolean} dryRun */
  function address(dryRun) {
    const query = new URLSearchParams({ dryRun: String(dryRun) });
    for (const [name, value] of new FormData(form)) if (value) query.append(name, String(value));
    for (const field of findAll(form, "[data-column]", HTMLInputElement))
      if (field.value) query.append("column", `${field.dataset.column}=${field.value}`);
    for (const option of find(form, "[data-options]", HTMLInputElement).value.match(/[^\s,]+/g) ?? [])
      query.append("option", option);
    const [kind, mode] = (query.get("kind") ?? "").split(" ");
    if (mode) query.set("mode", mode);
    return `/api/v1/imports${mode ? `/${kind}` : ""}?${query}`;
  }

  async function showProgress() {
    /** @type {{stored: number, of: number}} */
    const { stored, of } = await call("GET", "/imports/progress");
    if (of && fields.disabled)
      verdict.textContent = say(`${stored} of ${of} games stored…`, `게임 ${of}개 중 ${stored}개 저장…`);
  }

  /** @param {boolean} dryRun */
  async function send(dryRun) {
    const [file] = picker.files ?? [];
    const target = address(dryRun);
    reset();
    if (file.size > MOST_BYTES)
      return complain(root, say("a file can be at most 100 MiB", "파일은 100 MiB까지 됩니다"));
    fields.disabled = true;
    verdict.textContent = say("Working…", "처리 중…");
    const ticker = setInterval(() => showProgress().catch(() => {}), 1000);
    try {
      const response = await fetch(target, {
        method: "POST",
        body: file,
        headers: { "Accept-Language": document.documentElement.lang, ...csrfHeader() },
      });
      /** @type {Report} */
      const report = await response.json();
      const { imported, duplicates, changed } = report;
      complain(root, report.detail);
      if (imported !== undefined) result.replaceChildren(...describe(report));
      const outcome = dryRun
        ? say(`${imported} to import. Nothing is stored yet.`, `가져올 것 ${imported}개. 아직 저장하지 않았습니다.`)
        : say(`Imported ${imported}.`, `${imported}개를 가져왔습니다.`);
      verdict.textContent = report.code
        ? ""
        : `${outcome} ${say(`Already there: ${duplicates}.`, `이미 있는 것 ${duplicates}개.`)}`;
      confirm.hidden = !dryRun || !response.ok || !(imported || changed?.length);
    } catch {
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
      fields.disabled = false;
    }
  }

  form.oninput = reset;
  form.onsubmit = (event) => {
    event.preventDefault();
    send(true);
  };
  confirm.onclick = () => send(false);
}
