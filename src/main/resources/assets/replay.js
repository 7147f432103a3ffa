/** Steps, scrubs and plays through a game's moments. */
import { shared } from "./api.js";
import { find, findAll, say, sleep } from "./page.js";
import { race } from "./race.js";

/**
 * @typedef {object} Stage
 * @property {number} last the number of the last moment
 * @property {(at: number) => unknown} show
 * @property {(at: number) => number} gapMs how long after the one before a moment comes
 */

const MOVE_MS = 900;

/**
 * Each moment as the server draws it. While one is on its way, only the latest wish is kept.
 * @param {string} path
 * @param {number} last
 * @returns {Stage}
 */
function sheets(path, last) {
  let wanted = 0;
  let drawing = Promise.resolve();
  return {
    last,
    gapMs: () => MOVE_MS,
    show(at) {
      wanted = at;
      drawing = drawing
        .then(() => (at === wanted ? htmx.ajax("get", `${path}/moment?at=${at}`, "#moment") : undefined))
        .catch(() => {});
      return drawing;
    },
  };
}

/** @param {HTMLElement} root */
export default async function replay(root) {
  const path = root.dataset.path ?? "";
  const slider = find(root, "[type=range]", HTMLInputElement);
  const toggle = find(root, "[data-play]", HTMLElement);
  const speed = find(root, "select", HTMLSelectElement);
  const link = find(root, "[data-link]", HTMLAnchorElement);
  const stage = root.querySelector("[data-film]")
    ? (await import("./film.js")).film(root)
    : sheets(path, Number(slider.max));
  /** @type {object | undefined} */
  let run;
  const [charted] = findAll(root, "[data-race]", HTMLElement);
  const point =
    charted &&
    race(charted, (move) => {
      go(move);
      stop();
    });

  /** @param {number} at */
  function go(at) {
    slider.value = String(at);
    point?.(slider.valueAsNumber);
    link.href = shared(`${path}/replay?at=${slider.value}`);
    return stage.show(slider.valueAsNumber);
  }

  // Only here, and not at every moment: browsers limit how often the address may change.
  function stop() {
    run = undefined;
    toggle.textContent = say("Play", "재생");
    history.replaceState(null, "", link.href);
  }

  async function play() {
    const mine = {};
    run = mine;
    toggle.textContent = say("Pause", "멈춤");
    if (slider.valueAsNumber === stage.last) await go(0);
    for (let due = performance.now(); slider.valueAsNumber < stage.last; ) {
      due += stage.gapMs(slider.valueAsNumber + 1) / Number(speed.value);
      await sleep(due - performance.now());
      if (run !== mine) return;
      await go(slider.valueAsNumber + 1);
    }
    stop();
  }

  toggle.onclick = () => (run ? stop() : play());
  slider.oninput = () => go(slider.valueAsNumber);
  slider.onchange = stop;
  for (const button of findAll(root, "[data-step]", HTMLElement)) {
    button.onclick = () => {
      go(slider.valueAsNumber + Number(button.dataset.step));
      stop();
    };
  }
  slider.max = String(stage.last);
  await go(Number(root.dataset.at));
}
