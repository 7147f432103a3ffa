/** A player's stats of each day. The page says which of them to draw. */
import { chart } from "./chart.js";
import { say } from "./page.js";

const DAY_MS = 86_400_000;

/** @param {HTMLElement} place */
export default function trend(place) {
  /** @type {({from: string} & Record<string, number | null>)[]} */
  const days = JSON.parse(place.dataset.days ?? "[]");
  /** @type {Record<string, string>} */
  const titles = JSON.parse(place.dataset.lines ?? "{}");
  const lines = Object.entries(titles).map(([stat, label]) => ({ label, values: days.map((day) => day[stat]) }));
  chart(
    place,
    say("Day", "날짜"),
    days.map((day) => Date.parse(day.from) / DAY_MS),
    lines,
    (day) => new Date(day * DAY_MS).toISOString().slice(0, 10),
  );
}
