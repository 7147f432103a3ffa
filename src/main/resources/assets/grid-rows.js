/** The rows of a night's grid, as fields: reading what is typed, moving about in them, and pasting into them. */
import { attach, find, findAll, say } from "./page.js";

/**
 * @typedef {{player: {name: string} | null, status: string, score: number | null, average: number | null,
 *   handicap: number | null, game: string | null, disputed: boolean, corrected: boolean}} Cell
 * @typedef {{entrant: number | null, points: number | null, totals: number[], lines: {cells: Cell[]}[]}} Side
 * @typedef {{round: number, status: string, sides: Side[]}} Fixture
 * @typedef {{element: HTMLElement, entrant: number, position: number, name: HTMLInputElement,
 *   average: HTMLInputElement, fields: HTMLInputElement[]}} Row
 */

const WORDS = { absent: /^(a|ㅁ|abs|absent|blind|불참|결석)\d*$/i, vacant: /^(v|ㅍ|vac|vacant|결원)\d*$/i };

/** @param {HTMLElement} grid @returns {Row[]} */
export function rowsOf(grid) {
  return findAll(grid, "tr[data-entrant]", HTMLElement).map((element) => ({
    element,
    entrant: Number(element.dataset.entrant),
    position: Number(element.dataset.position),
    name: find(element, "[data-player]", HTMLInputElement),
    average: find(element, "[data-average]", HTMLInputElement),
    fields: findAll(element, "[data-slot]", HTMLInputElement),
  }));
}

/** @param {Fixture} fixture @param {Row} row */
export function cellsOf(fixture, row) {
  return fixture.sides.find((side) => side.entrant === row.entrant)?.lines[row.position - 1]?.cells ?? [];
}

/** As it stands in its field. @param {string} mark */
export function letterOf(mark) {
  return mark === "absent" ? say("A", "불참") : say("V", "결원");
}

/** @param {Cell} cell */
export function textOf({ status, score }) {
  return status === "absent" || status === "vacant" ? letterOf(status) : String(score ?? "");
}

/** What the API is sent for a field's text. @param {string} text */
export function scoreOf(text) {
  const plain = text.trim().replace(/[０-９]/g, (digit) => digit.normalize("NFKC"));
  const mark = Object.entries(WORDS).find(([, words]) => words.test(plain));
  return mark ? mark[0] : /^\d{1,5}$/.test(plain) ? Number(plain) : plain || "empty";
}

/**
 * Enter and the arrows go down and up a game, and on to the next.
 * @param {Row[]} rows
 * @param {KeyboardEvent} event
 */
export function step(rows, event) {
  const by = { Enter: event.shiftKey ? -1 : 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  const all = rows[0].fields.flatMap((_, slot) => rows.map((row) => row.fields[slot]));
  const at = all.indexOf(/** @type {HTMLInputElement} */ (event.target));
  const named = rows.find((row) => row.name === event.target || row.average === event.target);
  if (!by || event.isComposing || (at < 0 && !(named && event.key === "Enter"))) return;
  event.preventDefault();
  (named ? named.fields[0] : (all[at + by] ?? document.querySelector("[data-save]")))?.focus();
}

/**
 * The fields that a block from a spreadsheet lands in. A row that begins with a name goes to that player's row, and one
 * with a name that nobody has makes them the substitute in the next row. Totals beyond the last game are left out.
 * @param {Row[]} rows
 * @param {HTMLInputElement} first
 * @param {string} text
 * @returns {[HTMLInputElement, string][]}
 */
export function landing(rows, first, text) {
  let next = rows.findIndex((row) => row.name === first || row.fields.includes(first));
  const slot = Math.max(0, rows[next].fields.indexOf(first));
  const isName = (/** @type {string} */ cell) =>
    /^\p{L}/u.test(cell) && !/^x[x\d\s/-]*$/i.test(cell) && scoreOf(cell) === cell;
  /** @type {[HTMLInputElement, string][]} */
  const landed = [];
  for (const line of text.replace(/\r?\n$/, "").split(/\r?\n/)) {
    const cells = line.split("\t").map((cell) => cell.trim());
    if (
      cells.length > 1 &&
      cells.filter(Boolean).length > 1 &&
      cells.filter(Boolean).every((cell) => isName(cell) || /^\d+(G|게임)$/i.test(cell))
    )
      continue;
    const name = isName(cells[0]) ? (cells.shift() ?? "") : "";
    const own = name ? rows.findIndex((row) => row.name.value.toLowerCase() === name.toLowerCase()) : -1;
    const row = rows[own < 0 ? next : own];
    if (!row || (name && own < 0 && row.name.readOnly)) {
      throw new Error(
        say(
          `there is no row for ${name || "the last lines"}, so nothing was pasted`,
          attach(name || "마지막 줄", "이(가) 들어갈 줄이 없어 붙여 넣지 않았습니다"),
        ),
      );
    }
    if (name && own < 0) landed.push([row.name, name]);
    for (const [index, field] of row.fields.slice(slot).entries()) if (cells[index]) landed.push([field, cells[index]]);
    next = rows.indexOf(row) + 1;
  }
  return landed;
}
