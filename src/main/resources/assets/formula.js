/** A tap on a name puts it into the formula or the condition, whichever was typed in last. */
import { complain, find } from "./page.js";

/** @param {HTMLElement} page */
export default function start(page) {
  let field = find(page, "[name=formula]", HTMLInputElement);
  page.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".formula")) field = target;
  });
  page.addEventListener("input", () => complain(page));
  page.addEventListener("click", ({ target }) => {
    const word = target instanceof Element && target.closest("[data-word]")?.getAttribute("data-word");
    if (!word) return;
    const from = field.selectionStart ?? field.value.length;
    field.setRangeText(word, from, field.selectionEnd ?? from, "end");
    if (word.endsWith(")")) field.setSelectionRange(from + word.length - 1, from + word.length - 1);
    field.focus();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
