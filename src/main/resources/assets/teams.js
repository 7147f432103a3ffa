/** A night's teams, set by hand: each entrant's field holds the number of their team. */
import { find, findAll } from "./page.js";

/** @param {HTMLElement} form */
export default function teams(form) {
  const fields = findAll(form, "[data-entrant]", HTMLInputElement);
  function update() {
    find(form, "[name=teams]", HTMLInputElement).value = JSON.stringify(
      Array.from({ length: Number(form.dataset.teams) }, (_, team) =>
        fields.filter((field) => Number(field.value) === team + 1).map((field) => Number(field.dataset.entrant)),
      ),
    );
  }
  form.addEventListener("input", update);
  update();
}
