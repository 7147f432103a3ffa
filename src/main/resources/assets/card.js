/** A card of matches. What is chosen or typed on it and not yet saved outlasts a redraw, a reload and a match played in between. */
import { author, draftKey } from "./drafts.js";
import { findAll } from "./page.js";
import { savePaperCard, takeBack } from "./paper-card.js";

/**
 * A draft holds only while the server still draws the field as it did, so a line-up saved since goes before it.
 * @typedef {{drawn: string, value: string}} Draft
 */

/** @param {HTMLElement} card */
export default function keepDrafts(card) {
  const key = draftKey(`card ${location.pathname}`);
  /** Not so once it has been drawn again after the sign-in ran out, or under someone else's. */
  const isOwn = () => card.querySelector(`[data-drawn-for="${author()}"]`);
  const fields = () => [
    ...findAll(card, "select[data-draft]", HTMLSelectElement),
    ...findAll(card, "input[data-draft]", HTMLInputElement),
  ];
  /** @param {HTMLInputElement | HTMLSelectElement} field */
  const drawnOf = (field) => field.querySelector("[selected]")?.getAttribute("value") ?? "";

  function store() {
    if (!isOwn()) return;
    const drafts = fields()
      .filter((field) => field.value !== drawnOf(field))
      .map((field) => [field.dataset.draft, { drawn: drawnOf(field), value: field.value }]);
    if (drafts.length) localStorage.setItem(key, JSON.stringify(drafts));
    else localStorage.removeItem(key);
  }

  function restore() {
    if (!isOwn()) return;
    /** @type {Map<string | undefined, Draft>} */
    const drafts = new Map(JSON.parse(localStorage.getItem(key) ?? "[]"));
    for (const field of fields()) {
      const draft = drafts.get(field.dataset.draft);
      if (draft?.drawn !== drawnOf(field)) continue;
      field.value = draft.value;
      // Someone who has left the roster is no longer among the options.
      if (field.value !== draft.value) field.value = draft.drawn;
      field.closest("details")?.setAttribute("open", "");
    }
    // This drops the drafts of a match that has been entered, so one that is corrected later starts empty.
    store();
  }

  card.addEventListener("input", store);
  card.addEventListener("submit", (event) => {
    const form = event.target;
    if (!(form instanceof HTMLFormElement) || form.dataset.api) return;
    event.preventDefault();
    if (form.getAttribute("aria-busy")) return;
    form.setAttribute("aria-busy", "true");
    (form.dataset.takeBack ? takeBack(form) : savePaperCard(form, store)).then((done) =>
      done ? location.reload() : form.removeAttribute("aria-busy"),
    );
  });
  document.addEventListener("drawn", restore);
  restore();
}
