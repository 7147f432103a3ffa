/** A score pad. It knows no rules: the server lists the keys that are legal now. */
import { dock } from "./dock.js";
import { entries } from "./entry.js";
import { live, names } from "./live.js";
import { Outbox } from "./outbox.js";
import { element, find, findAll } from "./page.js";

/** A second tap on one key this soon is a double tap. Nobody bowls that fast, but a visit's darts are tapped in together. */
const REST_MS = 400;

/** @param {HTMLElement} root */
export default function pad(root) {
  const keys = findAll(root, "[data-key]", HTMLButtonElement);
  const undo = find(root, "[data-undo]", HTMLButtonElement);
  const [seats] = findAll(root, "[data-seat]", HTMLSelectElement);
  const [bull] = findAll(root, "[data-first]", HTMLElement);
  const outbox = new Outbox(root, offer);
  const { line, takeLine, putBack } = entries(root, outbox, record, () => undo.click());
  /** @type {Element | undefined} */
  let resting;
  let restTimer = 0;
  /** Who was chosen for the latest move, to be chosen again if it is undone. */
  let lastSeat = "";

  // Not "disabled", which would take the keyboard's focus away at every ball.
  function offer() {
    const { legal = "[]", next, status, undoable } = live().dataset;
    /** @type {string[]} */
    const allowed = JSON.parse(legal)[Number(seats?.value || next)] ?? [];
    // While moves are on their way, only the server can tell what is legal after them, and it will.
    const blind = outbox.pending.length > 0;
    for (const key of keys) {
      const illegal = !blind && !allowed.includes(key.dataset.legalAs ?? "");
      key.classList.toggle("illegal", illegal);
      key.setAttribute("aria-disabled", String(illegal || key === resting));
    }
    // Asked before the first move. Later legs take turns.
    if (bull) bull.hidden = blind || Boolean(undoable) || !allowed.includes(`${bull.dataset.first}0`);
    undo.disabled = !undoable && !blind && !outbox.droppable;
    undo.hidden = undo.disabled && status !== "playing";
    undo.setAttribute("aria-disabled", String(undo === resting));
    putBack();
  }

  /**
   * @param {string} notation
   * @param {string} [seat] none to follow the turn
   * @param {string} [field]
   */
  function record(notation, seat, field) {
    const body = { notation, seat: seat && seat !== "all" ? Number(seat) : undefined };
    outbox.add({ action: "moves", label: notation, body, field });
  }

  /**
   * @param {HTMLElement} key
   * @param {() => void} act
   */
  function onPress(key, act) {
    key.onclick = ({ detail: byPointer }) => {
      if (key.getAttribute("aria-disabled") === "true") return;
      resting = byPointer && !key.closest("[data-repeats]") ? key : undefined;
      clearTimeout(restTimer);
      restTimer = setTimeout(() => {
        resting = undefined;
        offer();
      }, REST_MS);
      act();
      offer();
    };
  }

  /** The chosen modifiers on one side of the key. They hold for one move. @param {string} side */
  function take(side) {
    const all = findAll(root, `[data-${side}]`, HTMLInputElement);
    const chosen = all
      .filter((one) => one.checked)
      .map((one) => one.value)
      .join("");
    for (const one of all) one.checked = one.defaultChecked;
    return chosen;
  }

  /** A whole key, such as the bull, uses the modifiers up without taking them. @param {HTMLElement} key */
  function notationOf(key) {
    const modified = take("prefix") + key.dataset.key + take("suffix");
    return "whole" in key.dataset ? (key.dataset.key ?? "") : modified;
  }

  for (const key of keys) {
    onPress(key, () => {
      // Digits followed by a key are one visit, not two: the key either completes them or takes their place.
      const typed = takeLine();
      lastSeat = seats?.value ?? "";
      // The choice is for one move. The rules then keep that player up for the rest of their turn.
      if (seats) seats.value = "";
      record(("endsLine" in key.dataset ? typed : "") + notationOf(key), lastSeat);
    });
  }
  onPress(undo, () => {
    if (seats && lastSeat) seats.value = lastSeat;
    lastSeat = "";
    outbox.undo();
  });
  for (const bed of findAll(root, "[data-bed]", SVGElement)) {
    bed.onclick = () => {
      if (live().dataset.status !== "playing" && !outbox.pending.length) return;
      takeLine();
      record(bed.dataset.bed ?? "");
    };
  }
  for (const [seat, name] of (bull ? names() : []).entries()) {
    const first = element("button", { type: "button", className: "chip", textContent: name });
    first.onclick = () =>
      outbox.add({ action: "moves", label: `(${name})`, body: { notation: `${bull.dataset.first}${seat}` } });
    bull.append(first);
  }

  for (const award of findAll(root, "[data-award]", HTMLFormElement)) {
    award.onsubmit = (event) => {
      event.preventDefault();
      const winner = find(award, "select", HTMLSelectElement);
      const body = { notation: award.dataset.award + winner.value };
      outbox.add({ action: "moves", label: `(${names()[Number(winner.value)]})`, body });
      award.reset();
    };
  }

  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // Where a move takes several characters, they go to the line. Space still presses the focused key.
    if (line) return /^\S$/.test(event.key) ? line.focus({ preventScroll: true }) : undefined;
    // By position for letters, so that they work with Korean input left on.
    const typed = event.code.startsWith("Key") ? event.code.slice(3) : event.key;
    const key = keys.find((one) => one.dataset.key === typed || one.ariaKeyShortcuts === typed);
    const modifier = findAll(root, "[data-prefix], [data-suffix]", HTMLInputElement).find((one) => one.value === typed);
    const pressed = key ?? modifier ?? (typed === "U" ? undo : undefined);
    if (pressed) event.preventDefault();
    pressed?.click();
  });

  for (const list of findAll(root, "select", HTMLSelectElement)) {
    list.append(...names().map((name, seat) => new Option(name, String(seat))));
  }
  seats?.addEventListener("change", offer);
  dock(root);
  offer();
}
