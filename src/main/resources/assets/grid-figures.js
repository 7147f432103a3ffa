/** Shows on a night's grid what the server has worked out. Nothing is added up here but what it gave. */
import { cellsOf } from "./grid-rows.js";
import { element, find, findAll, say, write } from "./page.js";

/** @param {number[]} figures */
const sum = (figures) => figures.reduce((all, one) => all + one, 0);

/**
 * For each game, whether it counts toward the running totals. An absentee's score waits until someone has bowled in it.
 * @param {import("./grid-rows.js").Fixture} fixture
 */
function begun({ status, sides }) {
  const lines = sides.flatMap((side) => side.lines);
  return (lines[0]?.cells ?? []).map((_, slot) => status === "finished" || lines.some((line) => line.cells[slot].game));
}

/**
 * @param {HTMLElement} grid
 * @param {import("./grid-rows.js").Row[]} rows
 * @param {import("./grid-rows.js").Fixture} fixture with what is typed
 * @param {import("./grid-rows.js").Fixture} stored without it
 */
export function showFigures(grid, rows, fixture, stored) {
  const counts = begun(fixture);
  for (const row of rows) {
    const cells = cellsOf(fixture, row);
    const scored = cells.filter((cell, slot) => counts[slot] && cell.score !== null);
    const { handicap, average } = cells[cells.length - 1];
    write(
      find(row.element, "[data-total]", HTMLElement),
      scored.length ? String(sum(scored.map((cell) => Number(cell.score) + (cell.handicap ?? 0)))) : "",
    );
    const note = find(row.element, "[data-handicap]", HTMLElement);
    write(note, handicap ? `${say("hcp", "핸디")} ${handicap}` : "");
    note.title = average === null ? "" : `${say("average", "에버")} ${average}`;
    for (const [slot, cell] of cells.entries()) {
      const { game, status, player, score, disputed, corrected } = cellsOf(stored, row)[slot];
      const under = /** @type {HTMLElement} */ (row.fields[slot].nextElementSibling);
      const replaced = row.fields[slot].classList.contains("draft") ? say(`was ${score}`, `전 ${score}`) : "";
      const mark = disputed ? "? " : corrected ? "* " : "";
      const other = replaced || (player && player.name !== row.name.value ? player.name : "");
      const text = game
        ? mark + (other || (status === "playing" ? say("live", "진행 중") : say("game", "기록")))
        : /absent|vacant/.test(cell.status)
          ? mark + String(cell.score ?? "")
          : "";
      row.fields[slot].classList.toggle("disputed", disputed);
      if (under.textContent !== text || under.dataset.game !== String(game)) {
        under.dataset.game = String(game);
        under.replaceChildren(game ? element("a", { href: `/games/${game}`, textContent: text, tabIndex: -1 }) : text);
      }
    }
  }
  find(grid, "[data-legend]", HTMLElement).hidden = !rows.some((row) =>
    cellsOf(stored, row).some((cell) => cell.status !== "empty" && (cell.disputed || cell.corrected)),
  );
  for (const foot of findAll(grid, "[data-side]", HTMLElement)) {
    const { totals: all = [], points = null } =
      fixture.sides.find((side) => side.entrant === Number(foot.dataset.side)) ?? {};
    const totals = all.map((total, slot) => (counts[slot] ? total : 0));
    for (const [slot, cell] of findAll(foot, "[data-sum]", HTMLElement).entries()) {
      const others = fixture.sides
        .filter((side) => side.entrant !== Number(foot.dataset.side))
        .flatMap((side) => side.totals[slot] ?? []);
      write(cell, totals[slot] ? String(totals[slot]) : "");
      cell.classList.toggle("ahead", others.length > 0 && totals[slot] > Math.max(...others));
    }
    const handicapped = fixture.sides.some((side) =>
      side.lines.some((line) => line.cells.some((cell) => cell.handicap)),
    );
    const label = handicapped ? say("With handicap", "핸디 포함") : say("Total", "합계");
    write(find(foot, "[data-total]", HTMLElement), sum(totals) ? String(sum(totals)) : "");
    write(
      find(foot, "[data-points]", HTMLElement),
      points === null ? label : say(`Points: ${points}`, `승점 ${points}`),
    );
  }
}

/**
 * Offers for a live game whoever has an empty cell in it.
 * @param {import("./grid-rows.js").Row[]} rows
 * @param {import("./grid-rows.js").Fixture} stored
 */
export function offerLane(rows, stored) {
  const [lane] = findAll(document, "#live-lane", HTMLDetailsElement);
  if (!lane) return;
  const game = find(lane, "select", HTMLSelectElement);
  const due = (/** @type {number} */ slot) =>
    rows.flatMap((row) => cellsOf(stored, row)[slot]).filter((cell) => cell.status === "empty" && cell.player);
  function list() {
    const players = due(game.selectedIndex).map(({ player }) => {
      const tick = element("input", { type: "checkbox", name: "players", value: player?.name });
      tick.dataset.item = "";
      tick.checked = tick.value === lane?.dataset.me;
      return element("label", {}, tick, tick.value);
    });
    find(lane, "[data-lane]", HTMLElement).replaceChildren(...players);
  }
  game.onchange = list;
  // While it is open, its ticks are left alone.
  if (lane.open && lane.querySelector("[data-lane] label")) return;
  const waiting = [...game.options].map((_, slot) => due(slot).map(({ player }) => player?.name));
  const own = waiting.findIndex((names) => names.includes(lane.dataset.me));
  game.selectedIndex =
    own >= 0
      ? own
      : Math.max(
          0,
          waiting.findIndex((names) => names.length),
        );
  list();
}
