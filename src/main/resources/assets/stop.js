/** Stops the server, and says so on the same page, since no other could be fetched by then. */
import { patiently, request } from "./api.js";
import { complain, find, sentence, sleep } from "./page.js";

const answers = () => request("/api/v1/health/live").then(Boolean, () => false);

/** @param {HTMLElement} card */
export default function stop(card) {
  const form = find(card, "form", HTMLFormElement);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const working = find(form, "#stopping", HTMLElement);
    if (!working.hidden) return;
    working.hidden = false;
    complain(form);
    try {
      /** @type {{backupFailures: string[]}} */
      const { backupFailures } = await patiently("POST", "/admin/stop?sure=true");
      while (await answers()) await sleep(300);
      find(card, "#stopped .confirm", HTMLElement).hidden = !backupFailures.length;
      find(card, "#stopped .confirm span", HTMLElement).textContent = backupFailures.map(sentence).join(" ");
      form.hidden = true;
      find(card, "#stopped", HTMLElement).hidden = false;
      find(card, "#stopped h1", HTMLElement).focus();
      // After the next start, a reload leads home and not to this question.
      history.replaceState(null, "", "/");
    } catch (failure) {
      complain(form, failure);
      working.hidden = true;
    }
  });
}
