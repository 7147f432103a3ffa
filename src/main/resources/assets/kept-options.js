/** Fills a kind's fields with the options of the stage before, in place of the usual ones. */
import { findAll } from "./page.js";

/** @param {HTMLElement} form */
export default function keptOptions(form) {
  // Whether a game has two sides follows from the entrants.
  for (const own of form.querySelectorAll(".sides")) own.remove();
  /** @type {Record<string, string | number | boolean>} */
  const kept = JSON.parse(form.dataset.options ?? "{}");
  const fields = [
    ...findAll(form, "input[name]", HTMLInputElement),
    ...findAll(form, "select[name]", HTMLSelectElement),
  ];
  for (const [option, value] of Object.entries(kept)) {
    for (const field of fields.filter((one) => one.name === `options.${option}`)) {
      if (field instanceof HTMLInputElement && /checkbox|radio/.test(field.type))
        field.checked = value === true || field.value === String(value);
      else field.value = String(value);
    }
  }
}
