/** Lays over a page what a change to a competition would do: the results that move, and the table. */
import { complain, element, findAll, say } from "./page.js";

/**
 * @typedef {{title: string, entrants: (number | null)[], before: (number | null)[], after: (number | null)[],
 *   winnerBefore: number | null, winnerAfter: number | null}} Effect
 * @typedef {{entrant: number, name: string, pool?: string | null, rank: number | null, points?: number, total?: number, won?: number}} Row
 * @typedef {{effects: Effect[], standings: Row[]}} Trial
 */

/** The rest are folded away, so that the table is within reach. */
const RESULTS_SHOWN = 6;

/** @param {string[]} heads @param {HTMLElement[]} rows */
function table(heads, rows) {
  const head = element("tr", {}, ...heads.map((text) => element("th", {}, text)));
  return element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows));
}

/** @param {string | number | null | undefined} before @param {string | number | null | undefined} after */
function figure(before, after) {
  const [was, is] = [String(before ?? "-"), String(after ?? "-")];
  return element("td", {}, ...(was === is ? [is] : [element("del", {}, was), " → ", element("ins", {}, is)]));
}

/** @param {Effect[]} effects @param {Row[]} rows */
function results(effects, rows) {
  const names = new Map(rows.map((row) => [row.entrant, row.name]));
  const nameOf = (/** @type {number | null} */ entrant) => names.get(entrant ?? 0) ?? say("Bye", "부전");
  /** A knockout has winners, and no points. @param {(number | null)[]} points @param {number | null} winner */
  const result = (points, winner) => {
    if (points.some((one) => one !== null)) return points.join("–");
    return winner === null ? say("no result", "결과 없음") : say(`${nameOf(winner)} won`, `${nameOf(winner)} 승`);
  };
  return table(
    [say("Fixture", "경기"), say("Result", "결과")],
    effects.map(({ title, entrants, before, after, winnerBefore, winnerAfter }) =>
      element(
        "tr",
        {},
        element("th", { scope: "row" }, element("small", {}, title), entrants.map(nameOf).join(say(" v ", " 대 "))),
        figure(result(before, winnerBefore), result(after, winnerAfter)),
      ),
    ),
  );
}

/** @param {Row[]} before @param {Row[]} after */
function standings(before, after) {
  const now = new Map(before.map((row) => [row.entrant, row]));
  /** @type {["points" | "total" | "won", string][]} */
  const figures = [
    ["points", say("Points", "승점")],
    ["total", say("Total", "총점")],
    ["won", say("Won", "승")],
  ];
  const [field, head] = figures.find(([name]) => after.some((row) => name in row)) ?? figures[0];
  return table(
    [say("Name", "이름"), say("Place", "순위"), head],
    after.map((row) =>
      element(
        "tr",
        {},
        element(
          "th",
          { scope: "row" },
          row.pool ? element("small", {}, say(`Pool ${row.pool}`, `${row.pool}조`)) : "",
          row.name,
        ),
        figure(now.get(row.entrant)?.rank, row.rank),
        figure(now.get(row.entrant)?.[field], row[field]),
      ),
    ),
  );
}

/** A night has places and no results, and a league's ties go by pins. @param {Trial} trial @param {Row[]} now */
function headline({ effects: { length: count }, standings: rows }, now) {
  const ranks = new Map(now.map((row) => [row.entrant, row.rank]));
  if (!count) {
    return rows.some((row) => row.rank !== ranks.get(row.entrant))
      ? say("Places in the table would change", "순위가 바뀝니다")
      : say("No finished result would change", "끝난 경기의 결과는 바뀌지 않습니다");
  }
  return say(
    `${count} finished ${count > 1 ? "results" : "result"} would change`,
    `끝난 경기 ${count}개의 결과가 바뀝니다`,
  );
}

/**
 * It is no dialog element, which the oldest browsers lack.
 * @param {string | null} given the reason so far; null where there is nothing to save
 */
export function openPreview(given) {
  const title = element("h2", { id: "preview-title", tabIndex: -1 });
  const content = element("div", {});
  const reason = element("input", { required: true, maxLength: 2000, pattern: ".*\\S.*", value: given ?? "" });
  const save = element("button", { className: "primary" }, say("Save the change", "이대로 저장"));
  const back = element("button", { type: "button" }, say("Go back", "돌아가기"));
  const alert = element("p", { className: "alert" });
  alert.setAttribute("role", "alert");
  const asking =
    given === null
      ? []
      : [element("label", {}, say("Reason, for the audit trail", "사유 (변경 기록에 남습니다)"), reason)];
  const actions = element("div", { className: "actions" }, ...(given === null ? [] : [save]), back);
  const form = element(
    "form",
    {},
    title,
    element("p", { className: "muted" }, say("Nothing has been saved.", "아직 아무것도 저장하지 않았습니다.")),
    content,
    element("div", { className: "saving" }, alert, ...asking, actions),
  );
  const cover = element("div", { id: "preview" }, form);
  for (const [name, value] of Object.entries({ role: "dialog", "aria-modal": "true", "aria-labelledby": title.id }))
    cover.setAttribute(name, value);
  const focused = document.activeElement;
  const behind = findAll(document, "body > *", HTMLElement);
  for (const part of behind) part.toggleAttribute("inert", true);
  document.body.append(cover);

  return {
    /** @param {Trial} trial @param {Row[]} now the table */
    show(trial, now) {
      const { effects, standings: rows } = trial;
      const [first, rest] = [effects.slice(0, RESULTS_SHOWN), effects.slice(RESULTS_SHOWN)];
      const more = element("summary", {}, say(`${rest.length} more`, `${rest.length}개 더 보기`));
      title.textContent = headline(trial, now);
      content.replaceChildren(
        first.length ? results(first, rows) : "",
        rest.length ? element("details", {}, more, results(rest, rows)) : "",
        element("h3", {}, say("The table as it would be", "바뀐 뒤의 순위")),
        standings(now, rows),
      );
      title.focus();
    },
    /** @param {unknown} failure */
    warn: (failure) => complain(form, failure),
    /** The reason, or nothing for going back. No button works again until the next call. @returns {Promise<string>} */
    answer: () =>
      new Promise((resolve) => {
        /** @param {string} text */
        const answer = (text) => {
          save.disabled = back.disabled = true;
          resolve(text);
        };
        save.disabled = back.disabled = false;
        back.onclick = () => answer("");
        cover.onkeydown = ({ key, isComposing }) => (key === "Escape" && !isComposing ? back.click() : undefined);
        form.onsubmit = (event) => {
          event.preventDefault();
          answer(reason.value.trim());
        };
      }),
    close() {
      cover.remove();
      for (const part of behind) part.toggleAttribute("inert", false);
      if (focused instanceof HTMLElement) focused.focus();
    },
  };
}
