/** A group's sheet: printing it, and starting the next game with the same players. */
import { newKey, startGame } from "./api.js";
import { complain, findAll } from "./page.js";

/** @param {HTMLElement} root */
export default function league(root) {
  for (const button of findAll(root, "[data-print]", HTMLElement)) button.onclick = () => print();
  for (const button of findAll(root, "[data-again]", HTMLElement)) {
    const key = newKey();
    button.onclick = () =>
      startGame(JSON.parse(button.dataset.again ?? ""), key).catch((failure) => complain(root, failure));
  }
}
