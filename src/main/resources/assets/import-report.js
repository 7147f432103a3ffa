/** Draws what an import did, or would do. */

import { element, say } from "./page.js";

/** @typedef {{row: number, sheet?: string}} Line */
/** @typedef {Line & {player: string | null, opponents: string[], date: string | null, results: number[]}} Row */
/** @typedef {Line & {game: string, storedResults: number[], results: number[], dispute?: string}} Changed */
/** @typedef {{game: string, player: string, date: string, score: number}} Stored */
/** @typedef {Line & Stored & {why: string, playerId: string | null, storedPlayer: import("./api.js").Player, storedDate: string}} Alike */
/**
 * @typedef {object} Report
 * @property {string} [code]
 * @property {string} [detail]
 * @property {import("./page.js").Part[]} [parts]
 * @property {number} [imported]
 * @property {number} duplicates
 * @property {Row[]} [rows]
 * @property {string[]} [texts]
 * @property {(Line & {detail: string})[]} invalid
 * @property {Changed[]} [changed]
 * @property {Alike[]} [alike]
 * @property {(Stored & {dispute?: string})[]} [dropped]
 * @property {(Line & {recorded: number, computed: number})[]} [mismatches]
 * @property {string[]} [newPlayers]
 * @property {string[]} [missing]
 * @property {string[]} [notes]
 */

/** @typedef {string | (Node | string)[]} Item */

const SHOWN = 50;

/**
 * @param {string} label
 * @param {() => void} pressed
 */
export function button(label, pressed) {
  const made = element("button", { onclick: pressed }, label);
  made.type = "button";
  return made;
}

/**
 * In a window of its own, since leaving the page would lose the file.
 * @param {string} game
 * @param {string} label
 */
export function gameLink(game, label) {
  return element("a", { href: `/games/${game}`, target: "_blank" }, label);
}

/** @param {Line} line */
export function where({ row, sheet }) {
  return `${sheet ? `${sheet}, ` : ""}${say(`Line ${row}`, `${row}번째 줄`)}`;
}

/** @param {Item[]} items */
export function list(items) {
  const shown = items.length > SHOWN ? [...items.slice(0, SHOWN), "…"] : items;
  return element("ul", {}, ...shown.map((item) => element("li", {}, ...[item].flat())));
}

/**
 * @param {string} className
 * @param {string} title
 * @param {Item[]} [items]
 */
function section(className, title, items = []) {
  return items.length
    ? [element("section", { className }, element("h3", {}, `${title} (${items.length})`), list(items))]
    : [];
}

/** @param {string} [dispute] */
function outcome(dispute) {
  if (!dispute) return say("opens a dispute", "이의가 붙습니다");
  return dispute === "open"
    ? say("its dispute is open already", "이미 이의가 붙어 있습니다")
    : say("its dispute has been decided", "이미 판정이 끝났습니다");
}

/** @param {Report} report */
function changes({ changed = [], rows = [] }) {
  const players = new Map(changed.length ? rows.map((row) => [where(row), row.player]) : []);
  return changed.map((change) => [
    `${where(change)}: ${players.get(where(change))}, `,
    gameLink(change.game, `${change.storedResults.join(" : ")} → ${change.results.join(" : ")}`),
    ` (${outcome(change.dispute)})`,
  ]);
}

/**
 * What has to be seen before anything is stored. New names come first, since a wrong encoding or column shows in them.
 * @param {Report} report
 */
export function warnings(report) {
  return [
    ...section("good names", say("New players", "새 선수"), report.newPlayers),
    ...section(
      "alert",
      say("Invalid rows", "잘못된 줄"),
      report.invalid.map((row) => `${where(row)}: ${row.detail}`),
    ),
    ...section(
      "confirm",
      say("Notes", "참고"),
      report.notes?.map((note) => note[0].toUpperCase() + note.slice(1)),
    ),
    ...section("confirm", say("Changed since last time", "지난번과 달라진 줄"), changes(report)),
    ...section(
      "confirm",
      say("Stored games that the file no longer has", "파일에서 빠진 게임"),
      report.dropped?.map((game) => [
        gameLink(game.game, `${game.player}, ${game.date}, ${game.score}`),
        ` (${outcome(game.dispute)})`,
      ]),
    ),
    ...section(
      "confirm",
      say(
        "Totals that the moves do not give; each is stored with a dispute",
        "기록과 맞지 않는 총점 (이의와 함께 저장됩니다)",
      ),
      report.mismatches?.map((row) => `${where(row)}: ${row.recorded} ≠ ${row.computed}`),
    ),
  ];
}

/** @param {Report} report */
export function contents({ rows = [], texts }) {
  if (!rows.length) return section("", say("The first texts", "처음 몇 개의 글"), texts);
  const titles = [say("Line", "줄"), say("Player", "선수"), say("Date", "날짜"), say("Result", "결과")];
  const lines = rows
    .slice(0, SHOWN)
    .map((row) => [
      `${row.sheet ? `${row.sheet}, ` : ""}${row.row}`,
      [row.player ?? "?", ...row.opponents].join(" vs "),
      row.date ?? "?",
      row.results.join(" : "),
    ]);
  const table = element(
    "table",
    { className: "cells" },
    element("thead", {}, element("tr", {}, ...titles.map((title) => element("th", {}, title)))),
    element("tbody", {}, ...lines.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell))))),
  );
  const title = say(`Games in the file (${rows.length})`, `파일에 든 게임 (${rows.length})`);
  return [
    element("h3", {}, title),
    element("div", { className: "sideways", tabIndex: 0, role: "region", ariaLabel: title }, table),
    ...(rows.length > SHOWN
      ? [element("p", { className: "muted" }, say(`The first ${SHOWN} are shown.`, `처음 ${SHOWN}개만 보입니다.`))]
      : []),
  ];
}
