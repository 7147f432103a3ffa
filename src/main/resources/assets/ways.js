/** One list of the ways to play a typing game, each of which is a different option of the API's. */
import { element, find, findAll } from "./page.js";

/** @param {HTMLSelectElement} list */
export default function ways(list) {
  const field = element("input", { type: "hidden" });
  function choose() {
    const [name, value] = list.value.split("=");
    Object.assign(field, { name: `options.${name}`, value: value ?? "" });
    if (name) list.after(field);
    else field.remove();
    // Only an ordinary game is on chosen texts.
    for (const box of list.form?.querySelectorAll("[data-ticked]") ?? [])
      Object.assign(box, name ? { disabled: true, checked: false } : { disabled: false });
  }

  // A search draws the list of texts again. What was ticked stays, unless the mode or the language has changed.
  const shelf = () =>
    findAll(document, "#view [type=hidden]", HTMLInputElement)
      .map((one) => one.value)
      .join();
  const boxes = () => findAll(document, "[data-ticked]", HTMLInputElement);
  let kept = { shelf: "", ticked: boxes() };
  document.addEventListener("htmx:beforeSwap", () => {
    kept = { shelf: shelf(), ticked: boxes().filter((box) => box.checked) };
  });
  document.addEventListener("htmx:afterSwap", () => {
    for (const box of kept.shelf === shelf() ? kept.ticked.reverse() : []) {
      boxes()
        .find((same) => same.value === box.value)
        ?.parentElement?.remove();
      find(document, "#view .picks", HTMLElement).prepend(box.parentElement ?? box);
    }
    choose();
  });
  list.onchange = choose;
  choose();
}
