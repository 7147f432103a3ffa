/** A player's rating, game by game. */
import { chart } from "./chart.js";
import { say } from "./page.js";

/** @param {HTMLElement} place */
export default function rating(place) {
  /** @type {number[]} */
  const values = JSON.parse(place.dataset.values ?? "[]");
  /** @type {string[]} */
  const days = JSON.parse(place.dataset.days ?? "[]");
  chart(
    place,
    say("Day", "날짜"),
    [...values.keys()],
    [{ label: say("Rating", "레이팅"), values }],
    (game) => days[game] ?? "",
  );
}
