/** The part of a game's page that the server draws, and draws again at each version. */
import { request } from "./api.js";
import { find, findAll } from "./page.js";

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
      const { status, text } = await request(`${location.pathname}/live${location.search}`);
      if (status !== 200) return;
      const fresh = find(new DOMParser().parseFromString(text, "text/html"), "#live", HTMLElement);
      if (fresh.cloneNode().isEqualNode(live().cloneNode())) return;
      const scrolled = findAll(live(), ".sideways", HTMLElement).map((part) => part.scrollLeft);
      live().replaceWith(fresh);
      for (const [index, part] of findAll(fresh, ".sideways", HTMLElement).entries())
        part.scrollLeft = scrolled[index] ?? 0;
      find(document, ".game", HTMLElement).dataset.status = fresh.dataset.status;
      document.dispatchEvent(new Event("drawn"));
    })
    .catch(() => {});
  return drawing;
}

/** Draws the game again if the page is behind this version. @param {number} version */
export function catchUp(version) {
  return draw(() => Number(live().dataset.version) < version);
}

/** For what changes with time alone. */
export function redraw() {
  return draw(() => true);
}
