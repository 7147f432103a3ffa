/** Heads a game's page with its result from the moment that it is finished and stored, and only for as long as it is. */
import { live } from "./live.js";
import { MOMENT_MS } from "./moments.js";
import { find, sleep } from "./page.js";
import { fetchPart } from "./redraw.js";

/** @param {HTMLElement} place */
export default function result(place) {
  const page = find(document, ".game", HTMLElement);
  let asked = "";

  /** The game and its version, or nothing while the server has no result of what the sheet shows. */
  function due() {
    const { game, status, unsent } = page.dataset;
    return game && status === "finished" && unsent === undefined ? `${game} ${live().dataset.version}` : "";
  }

  /** @param {string} of */
  function show(of) {
    place.dataset.of = of;
    place.hidden = !of;
    page.classList.toggle("with-result", Boolean(of));
  }

  async function check() {
    const wanted = due();
    if (!wanted || !place.dataset.of?.startsWith(`${page.dataset.game}`)) show("");
    if (wanted === asked) return;
    asked = wanted;
    if (!wanted || wanted === place.dataset.of) return;
    // The last move has its moment first, and the sheet stays still for whoever has to undo it.
    if (place.hidden) await sleep(MOMENT_MS);
    if (due() !== wanted) return;
    const { part } = await fetchPart(`/games/${page.dataset.game}${location.search}`, place.id);
    if (due() !== wanted || !part?.dataset.of) return;
    const arrived = place.hidden;
    place.replaceChildren(...part.childNodes);
    show(part.dataset.of);
    if (arrived) scrollTo(0, 0);
    document.dispatchEvent(new Event("swapped"));
  }

  // With no signal the sheet, which names the winner too, has to do.
  const update = () => check().catch(() => (asked = ""));
  const attributeFilter = ["data-game", "data-status", "data-version", "data-unsent"];
  new MutationObserver(update).observe(page, { subtree: true, attributeFilter });
  addEventListener("online", update);
  update();
}
