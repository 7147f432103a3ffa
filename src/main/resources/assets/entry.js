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
 * @param {import("./outbox.js").Outbox} outbox
 * @param {(notation: string, seat?: string, field?: string) => void} record
 * @param {() => void} undo
 */
export function entries(root, outbox, record, undo) {
  /** By field, the refused write that was put back into it. @type {Map<HTMLInputElement, import("./writes.js").Write>} */
  const returned = new Map();
  /** Whether the line holds a refused score as it was put back, which the next digit replaces. */
  let untouched = false;
  const [line] = findAll(root, "[data-entry] input", HTMLInputElement);
  const digits = findAll(root, "[data-digit]", HTMLButtonElement);
  const paste = find(root, "[data-paste] input", HTMLInputElement);
  const [whose] = findAll(root, "[data-paste] select", HTMLSelectElement);
  const fields = new Map([
    ["line", line],
    ["paste", paste],
  ]);

  /** Empties a field. What it held takes the place of the refused write that was put back there. */
  function take(/** @type {HTMLInputElement} */ field) {
    const typed = field.value.trim();
    const corrected = returned.get(field);
    returned.delete(field);
    field.form?.reset();
    if (corrected) outbox.dismiss([corrected]);
    return typed;
  }

  function putBack() {
    returnRefused();
    root.classList.toggle("in-line", returned.has(line) && outbox.refused.length === 1);
  }

  /** A refused write goes back to its field, ahead of anything typed since, which was meant to follow it. */
  function returnRefused() {
    const { refused } = outbox;
    for (const [field, write] of returned) {
      if (refused.some(({ key }) => key === write.key)) continue;
      returned.delete(field);
      if (field.value === write.label) field.form?.reset();
    }
    const [write] = refused;
    const field = fields.get(write?.field ?? "");
    if (refused.length !== 1 || !field || returned.has(field)) return;
    returned.set(field, write);
    if (field === line) untouched = !field.value;
    field.value = field.value ? `${write.label} ${field.value}` : write.label;
    // So a keyboard replaces it as the keypad does, and an arrow key or a click still leads into it.
    if (field === line && untouched && digits.length && /^\d+$/.test(field.value)) {
      field.setSelectionRange(0, field.value.length);
    }
    if (field === paste && whose) whose.value = String(write.body?.seat ?? "all");
  }

  find(root, "[data-paste]", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    const seat = whose?.value;
    record(take(paste), seat, "paste");
  };
  line?.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = latin(take(line));
    if (/^u$/i.test(typed)) undo();
    else if (typed) record(typed, undefined, "line");
  });
  line?.addEventListener("input", () => {
    untouched = false;
  });
  for (const digit of digits) {
    digit.onclick = () => {
      line.value = (untouched ? "" : line.value) + digit.dataset.digit;
      untouched = false;
    };
  }
  for (const erase of findAll(root, "[data-erase]", HTMLButtonElement)) {
    erase.onclick = () => {
      line.value = line.value.slice(0, -1);
      untouched = false;
    };
  }
  return {
    line: /** @type {HTMLInputElement | undefined} */ (line),
    takeLine: () => (line ? take(line) : ""),
    putBack,
  };
}
