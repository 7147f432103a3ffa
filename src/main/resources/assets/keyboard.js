/** Lets a keyboard work a pad. */
import { findAll } from "./page.js";

/** @param {HTMLElement} root */
export function keyboard(root) {
  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("input:not([type=radio]):not([type=checkbox]), textarea, select");
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // Where a move takes several characters, they go to the line. Space still presses the focused key.
    const [line] = findAll(root, "[data-entry] input", HTMLInputElement);
    if (line) return /^\S$/.test(event.key) ? line.focus({ preventScroll: true }) : undefined;
    // By position for letters, so that they work with Korean input left on.
    const typed = event.code.startsWith("Key") ? event.code.slice(3) : event.key;
    const pressed = findAll(root, "[data-key], [data-prefix], [data-suffix], [data-undo]", HTMLElement).find((one) =>
      [one.dataset.key, one.getAttribute("value"), one.getAttribute("aria-keyshortcuts")].includes(typed),
    );
    if (pressed) event.preventDefault();
    pressed?.click();
  });
}
