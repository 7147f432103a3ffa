/** Keeps a card's chosen players, and results not yet saved, while its matches are played one after another. */
import { findAll } from "./page.js";

/** @param {HTMLElement} card */
export default function lineup(card) {
  /** @param {HTMLInputElement | HTMLSelectElement} field */
  const keyOf = (field) => `scorebook.card ${location.pathname} ${field.form?.dataset.slot} ${field.name}`;

  function restore() {
    for (const list of findAll(card, "[data-slot] select:not([hidden])", HTMLSelectElement)) {
      const chosen = localStorage.getItem(keyOf(list));
      if ([...list.options].some((option) => option.value === chosen)) list.value = chosen ?? "";
    }
    for (const field of findAll(card, "[name=notation]", HTMLInputElement))
      field.value = field.value || (sessionStorage.getItem(keyOf(field)) ?? "");
    // A match that is corrected later starts with an empty box.
    const open = findAll(card, "[name=notation]", HTMLInputElement).map(keyOf);
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(`scorebook.card ${location.pathname} `) && !open.includes(key)) sessionStorage.removeItem(key);
    }
  }

  card.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLSelectElement) localStorage.setItem(keyOf(target), target.value);
    if (target instanceof HTMLInputElement && target.name === "notation") {
      if (target.value.includes(":")) target.value = target.value.replace(":", "-");
      sessionStorage.setItem(keyOf(target), target.value);
    }
  });
  document.addEventListener("drawn", restore);
  restore();
}
