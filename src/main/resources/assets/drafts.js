/**
 * What someone has typed and not saved, in either of the browser's storages. Computers are shared, so a draft is kept
 * under its player's id: nobody else's page finds it, and it is still there after a sign-in has run out.
 */

/** Empty on a page that was drawn for someone signed out. */
export const author = () => document.querySelector("meta[name=player]")?.getAttribute("content") ?? "";

/** @param {string} name */
export const draftKey = (name) => `draft ${author()} ${name}`;

/** @param {Storage} storage */
const keysIn = (storage) => Object.keys(storage).filter((key) => key.startsWith(draftKey("")));

/** Scores and line-ups. What a tab keeps only for its own reload is not worth a question. */
export const hasDrafts = () => keysIn(localStorage).length > 0;

/** For signing out. */
export function discardDrafts() {
  function discard() {
    for (const storage of [localStorage, sessionStorage]) for (const key of keysIn(storage)) storage.removeItem(key);
  }
  discard();
  // A form writes its draft as its page is left.
  addEventListener("pagehide", discard);
}
