/** What is typed into a night's grid and not saved yet. It is kept in the browser, a field to a key. */
import { draftKey } from "./drafts.js";
import { cellsOf, scoreOf, textOf } from "./grid-rows.js";
import { attach, say } from "./page.js";

/** @typedef {import("./grid-rows.js").Row} Row */
/** @typedef {{text: string, over: string}} Typed what is in a field, and what was stored when it was typed */
/** @typedef {{row: Row, field: HTMLInputElement, slot: number, key: string}} Field games count from 1 */

const AVERAGE = -1;
const NAME = 0;

/**
 * @param {string} path of the fixture
 * @param {Row[]} rows
 * @param {boolean} edits whether this person has a draft at all
 * @param {() => import("./grid-rows.js").Fixture} stored
 */
export function draftOf(path, rows, edits, stored) {
  /** @type {Field[]} */
  const fields = rows.flatMap((row) =>
    [row.average, row.name, ...row.fields].map((field, index) => ({
      row,
      field,
      slot: AVERAGE + index,
      key: draftKey(`grid ${path} ${row.entrant} ${row.position} ${AVERAGE + index}`),
    })),
  );
  /** @param {Field} one @returns {Typed | null} */
  const typedIn = (one) => (edits ? JSON.parse(localStorage.getItem(one.key) ?? "null") : null);
  const drafted = () => fields.filter(typedIn);

  /** The name is that of the first open cell, or else of the last. @param {Field} one */
  function storedIn({ row, slot }) {
    const cells = cellsOf(stored(), row);
    if (slot > NAME) return textOf(cells[slot - 1]);
    const named = cells.find((cell) => cell.status === "empty") ?? cells[cells.length - 1];
    return slot === NAME ? (named.player?.name ?? "") : "";
  }

  /** A score that is typed again under another name is a change too. @param {Field} one @param {string} text */
  function isStored(one, text) {
    const { game, player } = cellsOf(stored(), one.row)[one.slot - 1] ?? {};
    const renamed = game && one.row.name.classList.contains("draft") && player?.name !== one.row.name.value.trim();
    return !renamed && scoreOf(text) === scoreOf(storedIn(one));
  }

  /** @param {Field} one @param {string} text */
  function keep(one, text) {
    const over = typedIn(one)?.over ?? storedIn(one);
    if (isStored(one, text)) localStorage.removeItem(one.key);
    else localStorage.setItem(one.key, JSON.stringify({ text, over }));
  }

  /** @param {Row} row @param {string} text */
  function averaged(row, text) {
    const [name, average] = [row.name.value.trim(), scoreOf(text)];
    if (name && typeof average === "number") return { name, average };
    throw new Error(
      name
        ? say(`${name}'s average must be a whole number, not ${text}`, `${name} 선수의 에버는 정수로 적으세요: ${text}`)
        : say("an average needs the name of whoever bowls", "에버를 적으려면 치는 선수의 이름도 적으세요"),
    );
  }

  /** Whether it is an average for games that were saved without it. @param {Field} one */
  const reachesBack = ({ row, slot }) =>
    slot === AVERAGE &&
    cellsOf(stored(), row).some((cell) => cell.status !== "empty" && cell.player?.name === row.name.value.trim());

  /** As the API takes it. */
  function body() {
    const lines = rows.flatMap((row) => {
      const [average, name, ...cells] = fields.filter((one) => one.row === row).map(typedIn);
      const player = average ? averaged(row, average.text) : name?.text.trim() || undefined;
      const line = { entrant: row.entrant, position: row.position, player };
      const scores = cells.map((cell) => cell && scoreOf(cell.text));
      return [...(cells.some(Boolean) ? [{ ...line, scores }] : []), ...(player ? [line] : [])];
    });
    return { lines, fromRound: drafted().some(reachesBack) ? stored().round : undefined };
  }

  /** A name alone fills only empty games, and would otherwise seem saved. */
  function requireGamesForNames() {
    for (const { row } of drafted().filter((one) => one.slot === NAME)) {
      if (
        cellsOf(stored(), row).some((cell) => /empty|vacant/.test(cell.status)) ||
        drafted().some((one) => one.row === row && one.slot > NAME)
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

  /** What someone else has stored under the draft is said once. It can then be saved over, unless its field is locked. */
  function requireSeen() {
    const overtaken = drafted().filter((one) => typedIn(one)?.over !== storedIn(one));
    const locked = overtaken.filter((one) => one.field.readOnly);
    for (const one of overtaken)
      localStorage.setItem(one.key, JSON.stringify({ ...typedIn(one), over: storedIn(one) }));
    const what = overtaken.map((one) => `${one.field.getAttribute("aria-label")}: ${storedIn(one) || "-"}`).join("; ");
    const lost = locked.map((one) => typedIn(one)?.text).join(", ");
    for (const one of locked) localStorage.removeItem(one.key);
    if (!what) return;
    throw new Error(
      locked.length
        ? say(
            `someone else has saved ${what}. If it should be ${lost}, ask a referee`,
            attach(`그사이 다른 사람이 저장했습니다 (${what}). ${lost}`, "이(가) 맞다면 심판에게 알리세요"),
          )
        : say(
            `someone else has saved ${what}. To replace that, give a reason and save again`,
            `그사이 다른 사람이 저장했습니다 (${what}). 바꾸려면 사유를 적고 다시 저장하세요`,
          ),
    );
  }

  return { fields, typedIn, drafted, storedIn, isStored, keep, body, requireGamesForNames, requireSeen };
}
