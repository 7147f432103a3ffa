/** A group's sheets: printing them. */
import { findAll } from "./page.js";

/** @param {HTMLElement} root */
export default function league(root) {
  for (const button of findAll(root, "[data-print]", HTMLElement)) button.onclick = () => print();
}
