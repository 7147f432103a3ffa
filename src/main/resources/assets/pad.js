/** A score pad: turns taps into calls, and dims the keys that would be refused. It knows no game. */
import { askServer } from "./asking.js";
import { deck } from "./deck.js";
import { dock } from "./dock.js";
import { entries } from "./entry.js";
import { keyboard } from "./keyboard.js";
import { complain, element, find, findAll, say, write } from "./page.js";
import { scoreHere } from "./scorer.js";

/** @typedef {import("./rules.js").Call} Call */
/**
 * What judges the calls, and keeps the sheet up to date.
 * @typedef {object} Scorer
 * @property {() => {playing: boolean, begun: boolean, undoable: boolean, paused: boolean, saved: boolean, names: string[]}} state
 * @property {(notation: string) => boolean} allows
 * @property {(call: Call) => Promise<void>} enter
 * @property {() => Promise<void>} undo
 */

/** A second tap on one key this soon is a double tap. Nobody bowls that fast, but a visit's darts are tapped in together. */
const REST_MS = 400;

/** @param {HTMLElement} root */
export default async function pad(root) {
  const undo = find(root, "[data-undo]", HTMLButtonElement);
  const bull = find(root, "[data-first]", HTMLElement);
  const refusal = find(root, "[data-refusal]", HTMLElement);
  const saved = find(document, ".saved", HTMLElement);
  const scorer = "scores" in root.dataset ? await scoreHere(root, offer) : askServer(root, offer);
  const typed = entries(root, { allows: scorer.allows, record, undo: takeBack, rest, changed: offer });
  const pins = deck(root);
  /** @type {Element | undefined} */
  let resting;
  let restTimer = 0;
  let seated = "";

  // Not "disabled", which would take the keyboard's focus away at every ball.
  function offer() {
    const { playing, begun, undoable, paused, saved: allSaved, names } = scorer.state();
    /** @param {string | undefined} notation */
    const allows = (notation) => playing && !paused && (!notation || scorer.allows(notation));
    for (const key of findAll(root, "[data-key], [data-total], [data-digit], [data-erase]", HTMLElement)) {
      if (key.closest("[hidden]")) continue;
      const illegal = !allows(key.dataset.legalAs);
      key.classList.toggle("illegal", illegal);
      key.setAttribute("aria-disabled", String(illegal || Boolean(resting?.contains(key))));
    }
    seat(names);
    // Asked before the first move. Later legs take turns.
    bull.hidden = begun || names.length < 2 || !allows(`${bull.dataset.first}0`);
    pins.draw();
    undo.disabled = !undoable && !typed.begun() && !pins.begun();
    undo.hidden = undo.disabled && !playing;
    undo.setAttribute("aria-disabled", String(undo === resting));
    saved.classList.toggle("not-yet", !allSaved);
    write(find(saved, "span", HTMLElement), allSaved ? say("Saved", "저장됨") : say("Not saved", "저장 전"));
  }

  /** Whatever lists the players, who change when the next game begins on the same page. @param {string[]} names */
  function seat(names) {
    if (seated === JSON.stringify(names)) return;
    seated = JSON.stringify(names);
    for (const old of root.querySelectorAll("[data-player]")) old.remove();
    for (const [index, name] of names.entries()) {
      const first = element("button", { type: "button", className: "chip", textContent: name });
      first.onclick = () => record({ notation: `${bull.dataset.first}${index}` });
      for (const place of [bull, ...findAll(root, "[data-paste] select, [data-award] select", HTMLElement)]) {
        const choice = place === bull ? first : new Option(name, String(index));
        choice.toggleAttribute("data-player", true);
        place.append(choice);
      }
    }
  }

  /** @param {() => Promise<void>} act @param {string} failed @returns {Promise<boolean>} whether it was done */
  async function attempt(act, failed) {
    complain(refusal);
    try {
      await act();
      return true;
    } catch (failure) {
      if (!(failure instanceof Error)) throw failure;
      complain(refusal, `${failed}: ${failure.message}`);
      return false;
    }
  }

  /** @param {Call} call */
  function record(call) {
    pins.clear();
    return attempt(() => scorer.enter(call), say("not recorded", "기록되지 않음"));
  }

  function takeBack() {
    if (typed.take() || pins.clear()) complain(refusal);
    else attempt(scorer.undo, say("not undone", "되돌리지 못함"));
  }

  /** @param {Element | undefined} part a key, or a box of them */
  function rest(part) {
    resting = part;
    clearTimeout(restTimer);
    restTimer = setTimeout(() => {
      resting = undefined;
      offer();
    }, REST_MS);
  }

  /** The chosen modifiers on one side of the key. They hold for one move. @param {string} side */
  function take(side) {
    const all = findAll(root, `[data-${side}]`, HTMLInputElement);
    const chosen = all.map((one) => (one.checked ? one.value : "")).join("");
    for (const one of all) one.checked = one.defaultChecked;
    return chosen;
  }

  /** @param {DOMStringMap} key */
  function press({ key, bed, whole, endsLine }) {
    // Digits followed by a key are one visit, not two: the key either completes them or takes their place.
    const digits = typed.take();
    // A whole key, such as the bull, uses the modifiers up without taking them.
    const modified = take("prefix") + key + take("suffix");
    record({ notation: bed ?? (endsLine === undefined ? "" : digits) + (whole === undefined ? modified : key) });
  }

  root.addEventListener("click", ({ target, detail: byPointer }) => {
    const key = target instanceof Element ? target.closest(".pad-keys button, [data-bed], [data-undo]") : null;
    if (!(key instanceof HTMLElement || key instanceof SVGElement) || resting?.contains(key)) return;
    const { playing, paused } = scorer.state();
    if (paused || (!playing && key !== undo)) return;
    const once = key === undo || key.matches("[data-key], [data-total]");
    rest(byPointer && once && !key.closest("[data-repeats]") ? key : undefined);
    if (key === undo) takeBack();
    else if (key.matches("[data-key], [data-bed]")) press(key.dataset);
    else if (key.dataset.pin) pins.toggle(Number(key.dataset.pin));
    else typed.press(key.dataset);
    offer();
  });
  for (const type of ["input", "change"]) root.addEventListener(type, offer);
  for (const award of findAll(root, "[data-award]", HTMLFormElement)) {
    award.onsubmit = (event) => {
      event.preventDefault();
      record({ notation: award.dataset.award + find(award, "select", HTMLSelectElement).value });
      award.reset();
    };
  }
  keyboard(root);
  dock(root);
  offer();
}
