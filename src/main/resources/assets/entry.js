/** The parts of a pad that are typed into: a line that digits or a keyboard fill in, and a field for a whole game. */
import { find, findAll } from "./page.js";

/** What the keys A to Z give with Korean input left on. Shift changes only T among those that notation uses. */
const KOREAN_KEYS = "ㅁㅠㅊㅇㄷㄹㅎㅗㅑㅓㅏㅣㅡㅜㅐㅔㅂㄱㄴㅅㅕㅍㅈㅌㅛㅋ";

/** @param {string} typed */
function latin(typed) {
  return typed
    .replace(/ㅆ/g, "ㅅ")
    .replace(new RegExp(`[${KOREAN_KEYS}]`, "g"), (key) => String.fromCharCode(65 + KOREAN_KEYS.indexOf(key)));
}

/**
 * @param {HTMLElement} root
 * @param {object} pad
 * @param {(notation: string) => boolean} pad.allows
 * @param {(call: import("./rules.js").Call) => Promise<boolean>} pad.record
 * @param {() => void} pad.undo
 * @param {(keys: Element) => void} pad.rest
 * @param {() => void} pad.changed
 */
export function entries(root, { allows, record, undo, rest, changed }) {
  const paste = find(root, "[data-paste]", HTMLFormElement);
  /** Looked for each time, since the keys change with the kind. @returns {HTMLInputElement | undefined} */
  const line = () => findAll(root, "[data-entry] input", HTMLInputElement)[0];
  /** Whether the line holds a refused score as it was put back, which the next digit replaces. */
  let untouched = false;

  function touched() {
    untouched = false;
    for (const question of findAll(root, "[data-ask]", HTMLElement)) question.hidden = true;
  }

  /** @param {string} text */
  function fill(text) {
    const field = line();
    if (field) field.value = text;
    touched();
  }

  function take() {
    const typed = line()?.value.trim() ?? "";
    fill("");
    return typed;
  }

  /** What is refused goes back into the line, to be corrected. @param {string} notation */
  async function enter(notation) {
    if ((await record({ notation })) || line()?.value) return;
    fill(notation);
    untouched = true;
    // So a keyboard replaces a total as the keypad does, and an arrow key or a click still leads into it.
    if (root.querySelector("[data-digit]") && /^\d+$/.test(notation)) line()?.setSelectionRange(0, notation.length);
    changed();
  }

  /** Where a total can end in more than one way, as a finish can, the scorer is asked which. @param {string} total */
  function enterTotal(total) {
    const [question] = findAll(root, "[data-ask]", HTMLElement);
    const endings = findAll(root, "[data-ask] [data-key]", HTMLElement)
      .map((key) => total + key.dataset.key)
      .filter(allows);
    fill(endings.length < 2 ? "" : total);
    if (endings.length < 2) return enter(endings[0] ?? total);
    question.hidden = false;
    rest(question);
  }

  paste.onsubmit = async (event) => {
    event.preventDefault();
    const whose = find(paste, "select", HTMLSelectElement);
    const notation = find(paste, "input", HTMLInputElement).value.trim();
    const seat = whose.disabled || whose.value === "all" ? undefined : Number(whose.value);
    if (await record({ notation, seat })) paste.reset();
  };
  root.addEventListener("submit", (event) => {
    if (event.target !== line()?.form) return;
    event.preventDefault();
    const typed = latin(take());
    if (/^u$/i.test(typed)) undo();
    else if (typed) enter(typed);
  });
  root.addEventListener("input", touched);

  return {
    take,
    begun: () => Boolean(line()?.value),

    /** @param {DOMStringMap} key one that writes in the line */
    press({ digit, erase, total }) {
      const typed = line()?.value ?? "";
      if (digit) fill((untouched ? "" : typed) + digit);
      else if (erase !== undefined) fill(typed.slice(0, -1));
      else if (total !== undefined && (total || typed)) enterTotal(total || typed);
    },
  };
}
