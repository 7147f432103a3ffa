/** Draws the new rows that may be stored games, each with the ways to mend what was stored. */

import { call } from "./api.js";
import { button, gameLink, list, where } from "./import-report.js";
import { merge } from "./merge.js";
import { attach, complain, element, find, notice, say } from "./page.js";

/** @typedef {import("./import-report.js").Report} Report */
/** @typedef {import("./import-report.js").Alike} Alike */

const CASES_SHOWN = 30;

/** @param {Alike} row */
function cause({ why, player, date, storedPlayer, storedDate }) {
  if (why === "name")
    return say(
      `${player} has the games that were imported for ${storedPlayer.name}`,
      `${player}: ${storedPlayer.name} 선수 이름으로 가져온 게임과 같습니다`,
    );
  if (why === "date")
    return say(
      `The games of ${date} are those that were imported for ${storedDate}`,
      `${date}의 게임이 ${storedDate} 날짜로 가져온 게임과 같습니다`,
    );
  return why === "live"
    ? say("The same as games that were scored live", "직접 기록한 게임과 같습니다")
    : say("The same as games that were filed elsewhere", "다른 모임 등에 넣은 게임과 같습니다");
}

/** A referee's own games are for someone else to void. @param {Alike} row */
function isOwn({ storedPlayer }) {
  return storedPlayer.id === find(document, "[data-module=import]", HTMLElement).dataset.referee;
}

/**
 * @param {Alike[]} rows
 * @returns {[string, () => Promise<unknown>][]}
 */
function voidOrDispute(rows) {
  const others = rows.filter((row) => !isOwn(row));
  const reason = say("The sheet had the wrong name or date.", "파일의 이름이나 날짜가 틀렸습니다.");
  async function voidAll() {
    if (!confirm(say(`Void the stored games (${others.length})?`, `저장된 게임 ${others.length}개를 무효로 할까요?`)))
      return false;
    for (const { game } of others) await call("POST", `/games/${game}/void`, { reason });
    return true;
  }
  async function disputeAll() {
    for (const { game, player, date } of rows) {
      const body = { reason: `${reason} → ${player}, ${date}` };
      await call("POST", `/games/${game}/disputes`, body, { "Idempotency-Key": `alike-${game}-${date}` });
    }
    notice(say("Asked. Now import, leaving these rows out.", "요청했습니다. 이제 이 줄들은 빼고 가져오세요."));
  }
  return others.length
    ? [[say("Void the stored games instead", "저장된 게임을 무효로 하기"), voidAll]]
    : [
        [
          say("Ask another referee or an admin to correct yours", "내 게임은 다른 심판이나 관리자에게 수정 요청"),
          disputeAll,
        ],
      ];
}

/**
 * Each settles with a true value if it changed the store.
 * @param {Alike[]} rows of one cause
 * @param {Report} report
 * @param {HTMLElement} holder
 * @returns {[string, () => Promise<unknown>][]}
 */
function remedies(rows, report, holder) {
  const [{ why, player, playerId, storedPlayer: old }] = rows;
  if (why !== "name" && why !== "date") return [];
  const voiding = voidOrDispute(rows);
  // Someone who is in the file under their own name is no misspelling.
  if (why === "date" || report.rows?.some((row) => row.player === old.name)) return voiding;
  if (playerId)
    return [
      [say(`Merge ${old.name} into ${player}`, `${old.name} → ${player} 합치기`), () => merge(holder, old, player)],
      ...voiding,
    ];
  const question = say(
    `Rename ${old.name} to ${player}, in all of their games?`,
    attach(`${old.name} 선수의 이름을 모든 게임에서 ${player}`, "(으)로 바꿀까요?"),
  );
  const rename = async () => confirm(question) && call("PATCH", `/players/${old.id}`, { name: player });
  return [[say(`Rename ${old.name} to ${player}`, `${old.name} → ${player} 이름 바꾸기`), rename], ...voiding];
}

/**
 * @param {Report} report
 * @param {() => void} mended
 */
export function drawAlike(report, mended) {
  const { alike = [] } = report;
  /** @type {Map<string, Alike[]>} */
  const cases = new Map();
  for (const row of alike) {
    const rows = cases.get(cause(row)) ?? [];
    rows.push(row);
    cases.set(cause(row), rows);
  }
  const drawn = [...cases].slice(0, CASES_SHOWN).map(([title, rows]) => {
    const holder = element("div", {});
    const offers = remedies(rows, report, holder).map(([label, mend]) =>
      button(label, () =>
        mend().then(
          (done) => done && mended(),
          (failure) => complain(part, failure),
        ),
      ),
    );
    const part = element(
      "div",
      { className: "case" },
      element("b", {}, title),
      list(
        rows.map((row) => [
          `${where(row)}: ${row.player}, ${row.date}, ${row.score} · `,
          gameLink(row.game, say("stored game", "저장된 게임")),
        ]),
      ),
      ...(offers.length ? [element("div", { className: "inline" }, ...offers)] : []),
      element("p", { className: "alert", role: "alert" }),
      holder,
    );
    return part;
  });
  return [
    element("h3", {}, `${say("Rows that may be stored already", "이미 저장된 게임일 수 있는 줄")} (${alike.length})`),
    ...drawn,
    ...(cases.size > CASES_SHOWN ? ["…"] : []),
  ];
}
