/** Keeps one part of a page as the server would draw it now, without disturbing what is being filled in. */

import { findAll, leaveIfWithdrawn, notice, say, sleep } from "./page.js";
import { drawAgain, fetchPart } from "./redraw.js";

const EVERY_MS = 2000;
const FAILURES_TO_TELL = 3;

/** @param {HTMLElement} part */
export default function refresh(part) {
  let drawn = part.innerHTML;
  const inUse = () =>
    part.querySelector("[aria-busy=true]") ||
    (part.contains(document.activeElement) && document.activeElement?.matches("input, select"));

  async function redraw() {
    const { status, part: fresh } = await fetchPart(location.href, part.id);
    if (status === 401) leaveIfWithdrawn();
    if (!fresh) throw new Error(`answered ${status}`);
    if (fresh.innerHTML === drawn || inUse()) return;
    drawn = fresh.innerHTML;
    const opened = findAll(part, "details[id][open]", HTMLDetailsElement).map((one) => one.id);
    for (const one of findAll(fresh, "details[id]", HTMLDetailsElement)) one.open = one.open || opened.includes(one.id);
    drawAgain(part.id, () => part.replaceChildren(...fresh.childNodes));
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
