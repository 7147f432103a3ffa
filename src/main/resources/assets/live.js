/** The part of a game's page that the server draws, and draws again at each version. */

import { celebrate } from "./moments.js";
import { find } from "./page.js";
import { drawAgain, fetchPart } from "./redraw.js";

export function live() {
  return find(document, "#live", HTMLElement);
}

/** The players, by seat. @returns {string[]} */
export function names() {
  return JSON.parse(live().dataset.names ?? "[]");
}

let drawing = Promise.resolve();

/**
 * Draws take turns, so an old one never lands on a new one. One that fails is left to the next poll of watch.js.
 * @param {() => boolean} wanted asked when its turn comes
 */
function draw(wanted) {
  drawing = drawing
    .then(async () => {
      if (!wanted()) return;
      const { part } = await fetchPart(`${location.pathname}/live${location.search}`, "live");
      if (!part || part.cloneNode().isEqualNode(live().cloneNode())) return;
      find(document, ".game", HTMLElement).dataset.status = part.dataset.status;
      const advanced = Number(part.dataset.moves) > Number(live().dataset.moves);
      drawAgain("live", () => live().replaceWith(part));
      if (advanced) celebrate(part);
    })
    .catch(() => {});
  return drawing;
}

/** Whether this page's pad draws the sheet itself, and only has to hear that the game has moved. */
export function scoresHere() {
  return document.querySelector(".pad[data-scores]") !== null;
}

/** @param {number} version */
async function tellPad(version) {
  find(document, ".game", HTMLElement).dispatchEvent(new CustomEvent("moved", { detail: version }));
}

/** Draws the game again if the page is behind this version. @param {number} version */
export function catchUp(version) {
  return scoresHere() ? tellPad(version) : draw(() => Number(live().dataset.version) < version);
}

/** For what changes with time alone. */
export function redraw() {
  return scoresHere() ? tellPad(Number.POSITIVE_INFINITY) : draw(() => true);
}
