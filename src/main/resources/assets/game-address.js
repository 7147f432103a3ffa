/**
 * A pad goes from game to game on one page, since with no signal there is no other. Until the server has heard of a game,
 * its address is that of the game before, with ?then=. Afterwards the page takes on the game's own address and links.
 */
import { request } from "./api.js";
import { change } from "./copies.js";
import { keepPage } from "./device.js";
import { find, findAll } from "./page.js";

/** @typedef {import("./copies.js").Copy} Copy */

const RETRY_MS = 5000;

/** The game that the page's links are about. */
let linked = "";
let asked = { id: "", at: 0 };

/** The one that the address names. @param {Copy[]} copies */
export function addressOf(copies) {
  const then = new URLSearchParams(location.search).get("then");
  const here = copies.filter(({ stored }) => location.pathname === `/games/${stored.setup.id}`);
  return copies.find(({ id }) => id === then) ?? (here.length === 1 ? here[0] : undefined);
}

/** @param {HTMLElement} page @param {Copy} copy the one on the pad @param {Copy[]} mine */
export function follow(page, copy, mine) {
  linked = linked || (page.dataset.game ?? "");
  const id = copy.start ? "" : copy.stored.setup.id;
  if (page.dataset.game !== id) {
    page.dataset.game = id;
    if (copy.stored.fixture) page.dataset.fixture = copy.stored.fixture.fixture;
    else delete page.dataset.fixture;
    page.dataset.rematched = mine.find(({ follows }) => follows === copy.id)?.id ?? "";
  }
  page.classList.toggle("moved-on", id !== linked);
  if (!id || id === linked || (asked.id === id && Date.now() - asked.at < RETRY_MS)) return;
  asked = { id, at: Date.now() };
  takeOn(page, copy).catch(() => {});
}

/** @param {HTMLElement} page @param {Copy} copy */
async function takeOn(page, copy) {
  const { id } = copy.stored.setup;
  const path = `/games/${id}`;
  const { status, text } = await request(path);
  if (status !== 200) return;
  const own = new DOMParser().parseFromString(text, "text/html");
  const { release = "", rematched = "" } = find(own, ".game", HTMLElement).dataset;
  await keepPage(path, release);
  if (page.dataset.game !== id) return;
  for (const part of findAll(page, "[data-of-game]", HTMLElement)) {
    const other = own.getElementById(part.id);
    if (other) part.replaceWith(other);
    else part.hidden = true;
  }
  linked = id;
  asked = { id: "", at: 0 };
  page.dataset.rematched = rematched;
  history.replaceState(null, "", path);
  document.dispatchEvent(new Event("swapped"));
  change(copy.id, (now) => ({ ...now, page: path }));
}
