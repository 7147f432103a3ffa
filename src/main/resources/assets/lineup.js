/** Keeps a card's chosen players, and results not yet saved, while its matches are played one after another. */
import { findAll, say } from "./page.js";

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
  // A player may start any match of their fixture, but keeps score only in their own.
  card.addEventListener("submit", ({ target }) => {
    const { player } = card.dataset;
    if (!player || !(target instanceof HTMLFormElement)) return;
    target.dataset.confirm = findAll(target, "select", HTMLSelectElement).some(({ value }) => value === player)
      ? ""
      : say(
          "You are not in this match, so only its players or a referee can keep its score. Start it?",
          "본인이 뛰지 않는 매치라서 점수는 그 선수들이나 심판만 입력할 수 있습니다. 시작할까요?",
        );
  });
  document.addEventListener("drawn", restore);
  restore();
}
