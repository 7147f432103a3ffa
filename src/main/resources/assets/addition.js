/** Lets 덧셈왕's numbers rain. The server deals them and judges the answer. */
import { call } from "./api.js";
import { Outbox } from "./outbox.js";
import { find, say, sleep } from "./page.js";

/** @typedef {{numbers: number[] | null, intervalMs: number, rounds: {right: boolean}[]}} Sheet */

const VERDICT_MS = 1000;

/** The sky is this many steps wide, or as many as the largest number needs. */
const STEPS = 20;

/** @param {HTMLElement} root */
export default async function addition(root) {
  const sky = find(root, ".sky", HTMLElement);
  const form = find(root, "form", HTMLFormElement);
  const field = find(form, "input", HTMLInputElement);
  const button = find(form, "button", HTMLButtonElement);
  const verdict = find(root, ".verdict", HTMLElement);

  /** @type {Outbox<Sheet>} */
  const outbox = new Outbox(root, async (game) => {
    if (!game) {
      button.disabled = outbox.offline;
      return;
    }
    const { sheet } = game.seats[0];
    verdict.textContent = sheet.rounds.at(-1)?.right
      ? say("정답! Right!", "정답!")
      : say("틀렸습니다. Wrong.", "틀렸습니다.");
    await sleep(VERDICT_MS);
    rain(sheet);
  });

  /** @param {Sheet} sheet */
  async function rain({ numbers, intervalMs }) {
    if (!numbers) return;
    verdict.textContent = "";
    field.value = "";
    field.focus();
    sky.replaceChildren();
    for (const [row, number] of numbers.entries()) {
      const drop = Object.assign(document.createElement("span"), { textContent: String(number) });
      drop.style.setProperty("--indent", String(number / Math.max(STEPS, ...numbers)));
      drop.style.setProperty("--row", String(row));
      drop.style.setProperty("--fall", `${intervalMs}ms`);
      sky.append(drop);
      await sleep(intervalMs);
    }
    button.disabled = false;
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    button.disabled = true;
    outbox.add({ action: "moves", body: { notation: field.value }, label: field.value });
  };

  if (outbox.waiting.length) return;
  /** @type {import("./api.js").Game<Sheet>} */
  const game = await call("GET", `/games/${root.dataset.game}`);
  if (game.status === "playing") rain(game.seats[0].sheet);
}
