/** A race against another game, at the pace that each of its lines took. */
import { findAll } from "./page.js";

/**
 * @param {HTMLElement} root
 * @param {number} ms typed so far
 * @param {number} mine lines done, with the fraction of the one in hand
 */
export function race(root, ms, mine) {
  const [own, ghost] = findAll(root, "progress", HTMLProgressElement);
  if (!ghost) return;
  /** @type {number[]} */
  const lineMs = JSON.parse(ghost.dataset.lineMs ?? "[]");
  let left = ms;
  own.value = mine;
  ghost.value = lineMs.reduce((lines, took) => {
    const share = left >= took ? 1 : Math.max(0, left) / (took || 1);
    left -= took;
    return lines + share;
  }, 0);
}
