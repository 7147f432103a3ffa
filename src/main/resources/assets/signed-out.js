/** On the page for signing in, where a sign-in that has run out leads. */
import { allCopies, isSettled } from "./copies.js";
import { forgetAllBut } from "./device.js";

/** @param {HTMLElement} word says that unsent moves are waiting for a sign-in */
export default async function signedOut(word) {
  word.hidden = allCopies().every(isSettled);
  await forgetAllBut("");
}
