/** Draws the top of a file, with a menu above each column for what it holds. */

import { element, say } from "./page.js";

/**
 * @typedef {object} Layout
 * @property {string[]} sheets
 * @property {string | null} sheet
 * @property {number | null} header
 * @property {string[]} columns
 * @property {{row: number, cells: string[]}[]} rows
 */

/** @type {Record<string, string>} */
const CHOICES = {
  skip: say("Not read", "읽지 않음"),
  player: say("Player", "선수"),
  first: say("First name", "이름 (성 빼고)"),
  last: say("Last name", "성"),
  date: say("Date", "날짜"),
  score: say("Score", "점수"),
  withHandicap: say("Score with handicap", "핸디캡 포함 점수"),
  handicap: say("Handicap", "핸디캡"),
  game: say("Game 1, 2…", "1, 2… 게임"),
  notation: say("Moves", "기록"),
};

/**
 * Roles that a column gets only by its header.
 * @type {Record<string, string>}
 */
const FOUND = {
  auto: say("As each line shows", "줄마다 판단"),
  move: say("Part of a game", "게임의 일부"),
  running: say("Running total", "누계"),
  opponent: say("Opponent", "상대"),
  absent: say("Absent or blind", "불참 표시"),
  id: say("The game's id", "게임 ID"),
  kind: say("Kind of game", "종목"),
};

/**
 * By its header where that is the only one of its kind, since that also holds on a workbook's other sheets.
 * @param {Layout} layout
 * @param {number} column
 */
export function nameOf(layout, column) {
  const headers = layout.rows.find(({ row }) => row === layout.header)?.cells ?? [];
  const keys = headers.map((header) => header.toLowerCase().replace(/[^\p{L}\d]/gu, ""));
  const alone = keys[column] && keys.indexOf(keys[column]) === keys.lastIndexOf(keys[column]);
  return alone && !headers[column].endsWith("…") ? headers[column] : `#${column + 1}`;
}

/**
 * @param {Layout} layout
 * @param {(column: number, role: string) => void} choose
 */
export function drawTable(layout, choose) {
  const menus = layout.columns.map((role, column) => {
    const roles = Object.entries(role in FOUND ? { [role]: FOUND[role], ...CHOICES } : CHOICES);
    const menu = element(
      "select",
      { id: `column-${column}`, ariaLabel: say(`Column ${column + 1}`, `${column + 1}번째 열`) },
      ...roles.map(([value, title]) => new Option(title, value, false, value === role)),
    );
    menu.onchange = () => choose(column, menu.value);
    return element("th", { className: role === "skip" ? "" : "marked" }, menu);
  });
  const rows = layout.rows.map(({ row, cells }) =>
    element(
      "tr",
      { className: row === layout.header ? "header" : "" },
      element("th", { className: "muted", scope: "row" }, String(row)),
      ...cells.map((cell, column) =>
        element("td", { className: layout.columns[column] === "skip" ? "muted" : "" }, cell),
      ),
    ),
  );
  return element(
    "table",
    { className: "cells" },
    element("thead", {}, element("tr", {}, element("th", {}, say("Line", "줄")), ...menus)),
    element("tbody", {}, ...rows),
  );
}
