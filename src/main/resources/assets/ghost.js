/** How far a game has come, and in a race how far the other had, at the pace that each of its lines took. */
import { findAll } from "./page.js";

/**
 * @param {HTMLElement} root
 * @param {number} ms typed so far
 * @param {number} mine from 0 to 1
 */
export function race(root, ms, mine) {
  const [own, ghost] = findAll(root, "progress", HTMLProgressElement);
  own.value = Number.isFinite(mine) ? mine : 0;
  if (!ghost) return;
  /** @type {number[]} */
  const lineMs = JSON.parse(ghost.dataset.lineMs ?? "[]");
  let left = ms;
  ghost.max = lineMs.length;
  ghost.value = lineMs.reduce((lines, took) => {
    const share = left >= took ? 1 : Math.max(0, left) / (took || 1);
    left -= took;
    return lines + share;
  }, 0);
}
