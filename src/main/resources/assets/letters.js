/** Colours a line's letters as they are typed. It only shows: the server does the counting. */
import { keysOf } from "./key-guide.js";
import { element } from "./page.js";

/** The last syllable, with the dots of a phone's 천지인 keys. */
const LAST_SYLLABLE = /[가-힣ㄱ-ㅣ]?[ㆍᆢ·‥]*$/;

/**
 * What was typed at each letter so far, by the fewest edits, so that a dropped letter does not redden all that follow.
 * @param {string[]} due
 * @param {string[]} typed
 * @returns {string[]} empty for a letter that was passed over
 */
function align(due, typed) {
  const costs = [Array.from({ length: due.length + 1 }, (_, at) => at)];
  /** @param {number} row @param {number} at */
  const across = (row, at) => costs[row - 1][at - 1] + Number(typed[row - 1] !== due[at - 1]);
  for (let row = 1; row <= typed.length; row++) {
    costs.push([row]);
    for (let at = 1; at <= due.length; at++)
      costs[row].push(Math.min(across(row, at), costs[row - 1][at] + 1, costs[row][at - 1] + 1));
  }
  let row = typed.length;
  const rank = costs[row].map((cost, at) => cost + Math.abs(at - row) / (due.length + row + 1));
  let at = rank.indexOf(Math.min(...rank));
  const found = due.slice(0, at).map(() => "");
  while (at > 0) {
    if (row > 0 && costs[row][at] === across(row, at)) found[--at] = typed[--row] + found[at];
    else if (row > 0 && costs[row][at] === costs[row - 1][at] + 1) found[at - 1] = typed[--row] + found[at - 1];
    else at--;
  }
  if (found.length) found[0] = typed.slice(0, row).join("") + found[0];
  return found;
}

/**
 * @param {HTMLElement} place
 * @param {string} target
 * @param {string} value
 * @param {boolean} composing whether an input method still holds the end of the value
 */
export function colour(place, target, value, composing) {
  const due = [...target];
  const whole = value.normalize();
  const last = whole.match(LAST_SYLLABLE)?.[0] ?? "";
  let typed = align(due, [...whole.slice(0, whole.length - last.length)]);
  // 핟 is on the way to 하다, and 하 is done. A syllable that is on no such way is wrong only once it is closed.
  if (keysOf(due.slice(typed.length).join("")).startsWith(keysOf(last))) {
    if (keysOf(last).startsWith(keysOf(due[typed.length] ?? "\n"))) typed.push(due[typed.length]);
  } else if (!composing) typed = align(due, [...whole]);
  place.replaceChildren(
    ...due.map((letter, at) => {
      const look = at > typed.length ? "" : at === typed.length ? "due" : typed[at] === letter ? "right" : "wrong";
      const shown = element("span", { className: look, textContent: letter });
      if (look === "wrong") shown.dataset.typed = [...typed[at]].pop() ?? "";
      return shown;
    }),
  );
}
