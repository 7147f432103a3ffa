/** A strike, a 180, a checkout or a win, shown over the sheet for a moment. It takes no taps, and the next move ends it. */
import { findAll } from "./page.js";

export const MOMENT_MS = 1500;

/** It leaves the sheet, which a pad draws again as soon as the move is stored. @param {HTMLElement} live */
export function celebrate(live) {
  const [feat] = findAll(live, ".sheet .feat", HTMLElement);
  if (!feat) return;
  live.append(feat);
  feat.hidden = false;
  setTimeout(() => feat.remove(), MOMENT_MS);
}

/** @param {HTMLElement} live */
export function endMoment(live) {
  live.querySelector(":scope > .feat")?.remove();
}
