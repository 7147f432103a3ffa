/** A player's average and best of each day. */
import { chart } from "./chart.js";
import { say } from "./page.js";

const DAY_MS = 86_400_000;

/** @param {HTMLElement} place */
export default function trend(place) {
  /** @type {{from: string, average?: number, best?: number}[]} */
  const days = JSON.parse(place.dataset.days ?? "[]");
  const lines = [
    { label: say("Average", "평균"), values: days.map((day) => day.average ?? null) },
    { label: say("Best", "최고"), values: days.map((day) => day.best ?? null) },
  ];
  chart(
    place,
    say("Day", "날짜"),
    days.map((day) => Date.parse(day.from) / DAY_MS),
    lines,
    (day) => new Date(day * DAY_MS).toISOString().slice(0, 10),
  );
}
