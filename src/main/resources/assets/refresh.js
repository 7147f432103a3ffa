/** Keeps one part of a page as the server would draw it now, without disturbing what is being filled in. */
import { request } from "./api.js";
import { findAll, leaveIfWithdrawn, notice, say, sleep } from "./page.js";

const EVERY_MS = 2000;
const FAILURES_TO_TELL = 3;

/** @param {HTMLElement} part */
export default function refresh(part) {
  let drawn = part.innerHTML;
  const inUse = () => part.contains(document.activeElement) && document.activeElement?.matches("input, select");

  async function redraw() {
    const { status, text } = await request(location.href);
    if (status === 401) leaveIfWithdrawn();
    const fresh = status === 200 ? new DOMParser().parseFromString(text, "text/html").getElementById(part.id) : null;
    if (!fresh) throw new Error(`answered ${status}`);
    if (fresh.innerHTML === drawn || inUse()) return;
    const scrolled = findAll(part, ".sideways", HTMLElement).map((one) => one.scrollLeft);
    drawn = fresh.innerHTML;
    part.innerHTML = drawn;
    for (const [index, one] of findAll(part, ".sideways", HTMLElement).entries()) one.scrollLeft = scrolled[index] ?? 0;
    document.dispatchEvent(new Event("drawn"));
  }

  (async () => {
    for (let failures = 0; part.isConnected; ) {
      await sleep(EVERY_MS);
      if (document.hidden) continue;
      const told = failures >= FAILURES_TO_TELL;
      failures = await redraw().then(
        () => 0,
        () => failures + 1,
      );
      if (failures >= FAILURES_TO_TELL)
        notice(say("The connection is lost. Trying again…", "연결이 끊겼습니다. 다시 연결하는 중…"));
      else if (told) notice("");
    }
  })();
}
