/** A sheet's own controls: choosing which one, printing it, and copying it for a chat. */
import { request } from "./api.js";
import { copy, find, findAll, notice, say, write } from "./page.js";

/** Time to finish typing a date, each digit of which is a change. */
const SETTLING_MS = 600;

/** The text is shown too, in case the browser will not copy it. @param {string} address */
async function copyFrom(address) {
  const { status, text } = await request(address);
  if (status !== 200) throw new Error(text);
  const box = find(document, "#copied", HTMLElement);
  const field = find(box, "textarea", HTMLTextAreaElement);
  box.hidden = false;
  field.value = text;
  const told = copy(field) ? say("Copied.", "복사했습니다.") : say("Copy this:", "아래 글을 복사하세요.");
  write(find(box, "span", HTMLElement), told);
}

/** @param {HTMLElement} root */
export default function league(root) {
  for (const button of findAll(root, "[data-print]", HTMLElement)) button.onclick = () => print();
  for (const button of findAll(root, "[data-copy]", HTMLElement)) {
    button.onclick = () =>
      copyFrom(button.dataset.copy ?? "").catch(() => notice(say("That did not work.", "처리하지 못했습니다.")));
  }
  // A round moved to before the one before it is nearly always a wrong year.
  for (const rounds of findAll(root, "select[data-in-path]", HTMLSelectElement)) {
    const limit = () =>
      find(root, "[name=date]", HTMLInputElement).setAttribute(
        "min",
        rounds.selectedOptions[0]?.dataset.earliest ?? "",
      );
    rounds.onchange = limit;
    limit();
  }
  for (const form of findAll(document, "[data-follows]", HTMLFormElement)) {
    let timer = 0;
    form.onchange = ({ target }) => {
      clearTimeout(timer);
      timer = setTimeout(() => form.submit(), target instanceof HTMLSelectElement ? 0 : SETTLING_MS);
    };
  }
}
