/** A score pad. It knows no rules: the server lists the keys that are legal now. */
import { entries } from "./entry.js";
import { Outbox } from "./outbox.js";
import { find, findAll, say } from "./page.js";
import { live } from "./watch.js";

/** A second tap on one key this soon is a double tap. Nobody bowls that fast, but a visit's darts are tapped in together. */
const REST_MS = 350;

/** @param {HTMLElement} root */
export default function pad(root) {
  const keys = findAll(root, "[data-key]", HTMLButtonElement);
  const undo = find(root, "[data-undo]", HTMLButtonElement);
  const [seats] = findAll(root, "[data-seat]", HTMLSelectElement);
  const outbox = new Outbox(root, offer);
  /** @type {Element | undefined} */
  let resting;
  let restTimer = 0;

  // Not "disabled", which would take the keyboard's focus away at every ball.
  function offer() {
    const { legal = "[]", next, status } = live().dataset;
    /** @type {string[]} */
    const allowed = JSON.parse(legal)[Number(seats?.value || next)] ?? [];
    // While moves are on their way, only the server can tell what is legal after them, and it will.
    const blind = outbox.waiting.length > 0;
    for (const key of keys) {
      const illegal = !blind && !allowed.includes(key.dataset.legalAs ?? "");
      if (!blind || outbox.offline) key.classList.toggle("illegal", illegal);
      key.ariaDisabled = String(illegal || key === resting);
    }
    undo.ariaDisabled = String(undo === resting);
    undo.hidden = status !== "playing" && status !== "finished";
  }

  /**
   * @param {string} action
   * @param {string} label
   * @param {object} [body]
   */
  function send(action, label, body) {
    outbox.add({ action, label, body, version: outbox.version });
    offer();
  }

  /**
   * @param {string} notation
   * @param {string} [seat] none to follow the turn
   */
  function record(notation, seat) {
    send("moves", notation, { notation, seat: seat && seat !== "all" ? Number(seat) : undefined });
  }

  /**
   * @param {HTMLElement} key
   * @param {() => void} act
   */
  function onPress(key, act) {
    key.onclick = ({ detail: byPointer }) => {
      if (key.ariaDisabled === "true") return;
      resting = byPointer && !key.closest("[data-repeats]") ? key : undefined;
      clearTimeout(restTimer);
      restTimer = setTimeout(() => {
        resting = undefined;
        offer();
      }, REST_MS);
      act();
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

  const line = entries(root, record, () => undo.click());
  for (const key of keys) {
    onPress(key, () => {
      // Digits followed by a key are one visit, not two: the key either completes them or takes their place.
      const typed = "endsLine" in key.dataset ? (line?.value.trim() ?? "") : "";
      line?.form?.reset();
      record(typed + notationOf(key), seats?.value);
    });
  }
  onPress(undo, () => send("undo", `(${say("undo", "되돌리기")})`));

  const paste = find(root, "[data-paste]", HTMLFormElement);
  const [whose] = findAll(paste, "select", HTMLSelectElement);
  paste.onsubmit = (event) => {
    event.preventDefault();
    record(find(paste, "input", HTMLInputElement).value, whose?.value);
    paste.reset();
  };

  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // Where a move takes several characters, they go to the line. Space still presses the focused key.
    if (line) return /^\S$/.test(event.key) ? line.focus() : undefined;
    // By position for letters, so that they work with Korean input left on.
    const typed = event.code.startsWith("Key") ? event.code.slice(3) : event.key;
    const key = keys.find((one) => one.dataset.key === typed || one.ariaKeyShortcuts === typed);
    const modifier = findAll(root, "[data-prefix], [data-suffix]", HTMLInputElement).find((one) => one.value === typed);
    const pressed = key ?? modifier ?? (typed === "U" ? undo : undefined);
    if (pressed) event.preventDefault();
    pressed?.click();
  });

  for (const list of findAll(root, "select", HTMLSelectElement)) {
    list.append(
      ...findAll(live(), ".who > a", HTMLElement).map((name, seat) => new Option(name.textContent ?? "", String(seat))),
    );
  }
  seats?.addEventListener("change", offer);
  function follow() {
    offer();
    live().querySelector(".up")?.scrollIntoView({ block: "nearest" });
  }
  document.addEventListener("drawn", follow);
  follow();
}
