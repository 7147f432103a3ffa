/** One list of the ways to play a typing game, each of which is a different option of the API's. */

/** @param {HTMLSelectElement} list */
export default function ways(list) {
  const field = Object.assign(document.createElement("input"), { type: "hidden" });
  function choose() {
    const [name, value] = list.value.split("=");
    Object.assign(field, { name: `options.${name}`, value: value ?? "" });
    if (name) list.after(field);
    else field.remove();
    // Only an ordinary game is on chosen texts.
    for (const box of list.form?.querySelectorAll("[data-ticked]") ?? [])
      Object.assign(box, name ? { disabled: true, checked: false } : { disabled: false });
  }
  list.onchange = choose;
  choose();
}
