/** A replay's chart: each seat's score after each move, with a ring on each that a ruling changed. */
import { chart } from "./chart.js";
import { say } from "./page.js";

/**
 * @param {HTMLElement} place
 * @param {(move: number) => void} pick called with the move that is tapped
 * @returns {(move: number) => void} puts the cursor on a move
 */
export function race(place, pick) {
  /** @type {{moves: number[], seats: {label: string, values: number[]}[], ruled: (number | null)[]}} */
  const { moves, seats, ruled } = JSON.parse(place.dataset.race ?? "");
  const rings = ruled.some((score) => score !== null)
    ? [{ label: say("Ruling", "판정"), values: ruled, rings: true }]
    : [];
  const plot = chart(place, say("Move", "기록 순서"), moves, [...seats, ...rings], String, 40);
  plot.over.addEventListener("click", ({ offsetX }) => pick(Math.round(plot.posToVal(offsetX, "x"))));
  return (move) => requestAnimationFrame(() => plot.setCursor({ left: plot.valToPos(move, "x"), top: 0 }));
}
