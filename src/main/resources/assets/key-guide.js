/** The keyboard on the screen, which lights the next key and names its finger. */
import { element, find, findAll, say } from "./page.js";

const INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FINALS = [
  "",
  ..."ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ".split(
    " ",
  ),
];
const VOWELS = "ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ".split(" ");

/** Only to point at a key. The server does the counting. @param {string} text */
export function keysOf(text) {
  return text.normalize().replace(/[가-힣]/g, (syllable) => {
    const place = syllable.charCodeAt(0) - 0xac00;
    const rest = Math.floor(place / FINALS.length);
    return INITIALS[Math.floor(rest / VOWELS.length)] + VOWELS[rest % VOWELS.length] + FINALS[place % FINALS.length];
  });
}

/**
 * @param {HTMLElement} root
 * @param {string} target
 * @param {string} value
 */
export function guide(root, target, value) {
  const caps = findAll(root, ".guide .cap", HTMLElement);
  const [due, typed] = [keysOf(target), keysOf(value)];
  const next = due.startsWith(typed) ? (due[typed.length] ?? "enter") : "erase";
  const cap = caps.find(({ dataset }) => dataset.sign === next || dataset.shifted === next);
  // Shift is for the other hand: each is marked with the hand that it helps.
  const shifted = cap && cap.dataset.sign !== next ? cap.dataset.hand : "";
  for (const one of caps) one.classList.toggle("next", one === cap || one.dataset.shift === shifted);
  const hint = find(root, "[data-hint]", HTMLElement);
  if (!cap) hint.replaceChildren();
  else if (next === "erase")
    hint.replaceChildren(say("A slip: Backspace takes it back.", "틀렸습니다. Backspace로 지우세요."));
  else {
    const textContent = `${shifted ? "Shift + " : ""}${cap.textContent}`;
    hint.replaceChildren(element("mark", { textContent }), `: ${cap.dataset.finger}`);
  }
}
