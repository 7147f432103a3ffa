/** A typing game key by key, from frames that the server has already scored. */
import { chart } from "./chart.js";
import { element, find, say } from "./page.js";

/** @typedef {{ms: number, line: number, value: string, wrong: number[], kpm: number, accuracy: string}} Frame */

/** Any longer, and the player had walked away. */
const LONGEST_PAUSE_MS = 10_000;

/** A speed over the first few keys says nothing, and would flatten the rest of the chart. */
const SETTLING_MS = 1000;

/**
 * @param {HTMLElement} root
 * @returns {import("./replay.js").Stage}
 */
export function film(root) {
  /** @type {{targets: string[], frames: Frame[]}} */
  const { targets, frames } = JSON.parse(find(root, "[data-film]", HTMLElement).dataset.film ?? "");
  const unit = say("keys/min", "타/분");
  const settled = frames.filter((frame) => frame.ms - frames[0].ms >= SETTLING_MS);
  const plot = chart(
    find(root, "[data-speed]", HTMLElement),
    say("Seconds", "초"),
    settled.map((frame) => frame.ms / 1000),
    [{ label: unit, values: settled.map((frame) => frame.kpm) }],
  );
  return {
    last: frames.length - 1,
    gapMs: (at) => Math.min(frames[at].ms - frames[at - 1].ms, LONGEST_PAUSE_MS),
    show(at) {
      const { ms, line, value, wrong, kpm, accuracy } = frames[at];
      const letters = [...value.matchAll(/./gsu)].map(({ 0: letter, index }) =>
        wrong.includes(index) ? element("mark", { textContent: letter }) : letter,
      );
      find(root, "[data-figures]", HTMLElement).textContent =
        `${line + 1} / ${targets.length} · ${(ms / 1000).toFixed(1)}${say(" s", "초")} · ${kpm} ${unit} · ${say("accuracy", "정확도")} ${accuracy}`;
      find(root, "[data-target]", HTMLElement).textContent = targets[line];
      find(root, "[data-value]", HTMLElement).replaceChildren(...letters);
      if (settled.length) plot.setCursor({ left: plot.valToPos(ms / 1000, "x"), top: 0 });
    },
  };
}
