/** A league's tie-breaks, chosen in turn. The next is offered once the one before is chosen. */
import { find, findAll } from "./page.js";

/** @param {HTMLElement} root */
export function tieBreaks(root) {
  const turns = findAll(root, "select", HTMLSelectElement);
  function update() {
    const chosen = [...new Set(turns.map((turn) => turn.value).filter(Boolean))];
    for (const [index, turn] of turns.entries()) {
      turn.value = chosen[index] ?? "";
      /** @type {HTMLElement} */ (turn.parentElement).hidden = index > chosen.length;
    }
    find(root, "input", HTMLInputElement).value = JSON.stringify(chosen);
  }
  root.onchange = update;
  update();
}
