/** Lets 덧셈왕's numbers rain. The server deals them and judges the answer. */
import { draftKey } from "./drafts.js";
import { live } from "./live.js";
import { Outbox } from "./outbox.js";
import { element, find, say, sleep } from "./page.js";

/** @typedef {{numbers: number[] | null, intervalMs: number, rounds: {right: boolean, numbers: number[]}[]}} Sheet */

const VERDICT_MS = 1000;

/** Long enough to read the sum. */
const MISS_MS = 3000;

const WAY_BACK = draftKey("words");

/** The sky is this many steps wide, or as many as the largest number needs. */
const STEPS = 20;

/** @param {HTMLElement} root */
export default function addition(root) {
  const sky = find(root, ".sky", HTMLElement);
  const form = find(root, "form", HTMLFormElement);
  const field = find(form, "input", HTMLInputElement);
  const button = find(form, "button", HTMLButtonElement);
  const verdict = find(root, ".verdict", HTMLElement);

  // A game that follows by Again was launched by no word game, and leads back to the same one.
  const back = find(root, "[data-back]", HTMLAnchorElement);
  const words = back.getAttribute("href") || sessionStorage.getItem(WAY_BACK);
  if (words) {
    sessionStorage.setItem(WAY_BACK, words);
    back.href = words;
    back.hidden = false;
  }

  const outbox = new Outbox(root, changed);
  /** How many rounds had been answered when the numbers in the sky were dealt. */
  let round = -1;
  let fallen = false;
  /** Enter was pressed before the last number had fallen. */
  let early = false;

  // By the sheet and not by this window's answers, so that a second window is never left with old numbers.
  function changed() {
    /** @type {Sheet} */
    const sheet = JSON.parse(find(live(), "[data-addition]", HTMLElement).dataset.addition ?? "");
    if (sheet.rounds.length !== round) rain(sheet);
    button.setAttribute("aria-disabled", String(!fallen || outbox.pending.length > 0));
  }

  /** @param {Sheet} sheet */
  async function rain({ numbers, intervalMs, rounds }) {
    const answered = round >= 0;
    round = rounds.length;
    fallen = false;
    early = false;
    if (answered) {
      const { right, numbers: asked } = rounds[round - 1];
      const sum = `${asked.join(" + ")} = ${asked.reduce((all, one) => all + one)}`;
      verdict.textContent = right ? say("Right!", "정답!") : say(`Not quite: ${sum}`, `틀렸습니다. ${sum}`);
      verdict.classList.toggle("missed", !right);
      await sleep(right ? VERDICT_MS : MISS_MS);
    }
    if (!numbers || round !== rounds.length || live().dataset.status !== "playing") return;
    verdict.textContent = "";
    field.value = "";
    early = false;
    field.focus();
    sky.replaceChildren();
    for (const [row, number] of numbers.entries()) {
      const drop = element("span", { textContent: String(number) });
      drop.style.setProperty("--indent", String(number / Math.max(STEPS, ...numbers)));
      drop.style.setProperty("--row", String(row));
      drop.style.setProperty("--fall", `${intervalMs}ms`);
      sky.append(drop);
      await sleep(intervalMs);
      if (round !== rounds.length) return;
    }
    fallen = true;
    changed();
    if (early && field.value) button.click();
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    early = !fallen;
    if (early || outbox.pending.length) return;
    outbox.dismiss();
    outbox.add({ action: "moves", body: { notation: field.value }, label: field.value });
  };
  changed();
}
