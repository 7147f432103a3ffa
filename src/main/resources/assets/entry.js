/** The parts of a pad that are not keys: a board to tap, a line that digits or a keyboard fill in, and a choice of seat. */
import { find, findAll } from "./page.js";

/**
 * @param {HTMLElement} root
 * @param {(notation: string) => void} record
 * @param {() => void} undo
 * @returns {HTMLInputElement | undefined} the line, if this pad has one
 */
export function entries(root, record, undo) {
  for (const bed of findAll(root, "[data-bed]", SVGElement)) bed.onclick = () => record(bed.dataset.bed ?? "");
  for (const award of findAll(root, "[data-award]", HTMLFormElement)) {
    award.onsubmit = (event) => {
      event.preventDefault();
      record(award.dataset.award + find(award, "select", HTMLSelectElement).value);
      award.reset();
    };
  }

  const [form] = findAll(root, "[data-entry]", HTMLFormElement);
  if (!form) return undefined;
  const line = find(form, "input", HTMLInputElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    const typed = line.value.trim();
    // ㅕ is the U key with Korean input left on.
    if (/^[uㅕ]$/i.test(typed)) undo();
    else if (typed) record(typed);
    form.reset();
  };
  for (const digit of findAll(root, "[data-digit]", HTMLButtonElement)) {
    digit.onclick = () => {
      line.value += digit.dataset.digit;
    };
  }
  for (const erase of findAll(root, "[data-erase]", HTMLButtonElement)) {
    erase.onclick = () => {
      line.value = line.value.slice(0, -1);
    };
  }
  return line;
}
