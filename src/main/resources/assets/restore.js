/** Sends a backup, and waits through the time in which the server restores it and answers nothing. */
import { csrfHeader, request } from "./api.js";
import { find, say, sleep, write } from "./page.js";

/** @param {string} address */
async function follow(address) {
  for (;;) {
    await sleep(1000);
    const { status, text } = await request(address).catch(() => ({ status: 0, text: "" }));
    if (status === 200 && !text.includes('id="under-way"')) return location.replace(address);
  }
}

/**
 * Gives what to say if it was refused.
 * @param {HTMLFormElement} form
 */
async function send(form) {
  const file = find(form, "[type=file]", HTMLInputElement).files?.[0];
  const query = new URLSearchParams({ name: file?.name ?? "", keepBroken: `${new FormData(form).has("keepBroken")}` });
  const headers = { ...csrfHeader(), "Content-Type": "application/octet-stream" };
  const answer = await fetch(`${form.action}?${query}`, { method: "POST", body: file, headers }).catch(() => undefined);
  const address = answer?.headers.get("Location");
  if (address) {
    history.replaceState(null, "", address);
    await follow(address);
    return undefined;
  }
  const page = new DOMParser().parseFromString((await answer?.text()) ?? "", "text/html");
  return (
    page.querySelector("#problem")?.textContent ??
    say(
      "The file did not arrive. Reload this page, and choose it again.",
      "파일을 보내지 못했습니다. 페이지를 새로 고친 뒤 다시 고르세요.",
    )
  );
}

/** @param {HTMLElement} part the form, or the notice on a page that was opened meanwhile */
export default function restore(part) {
  if (!(part instanceof HTMLFormElement)) {
    follow(location.href);
    return;
  }
  const working = find(part, "#working", HTMLElement);
  /** @param {string | undefined} refusal */
  const show = (refusal) => {
    working.hidden = refusal !== undefined;
    find(part, ".actions", HTMLElement).hidden = !working.hidden;
    write(find(part, ".alert", HTMLElement), refusal ?? "");
  };
  part.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (!working.hidden) return;
    show(undefined);
    show(await send(part));
  });
}
