/** Drawing one part of a page again, as the server would draw it now. */
import { request } from "./api.js";
import { findAll } from "./page.js";

/** The part is null unless the server drew the page. @param {string} address @param {string} id */
export async function fetchPart(address, id) {
  const { status, text } = await request(address);
  const part = status === 200 ? new DOMParser().parseFromString(text, "text/html").getElementById(id) : null;
  return { status, part };
}

/** Wide tables stay scrolled as they were. @param {string} id @param {() => void} change */
export function drawAgain(id, change) {
  const wide = () => findAll(document, `#${id} .sideways`, HTMLElement);
  const scrolled = wide().map((one) => one.scrollLeft);
  change();
  for (const [index, one] of wide().entries()) if (scrolled[index]) one.scrollLeft = scrolled[index];
  document.dispatchEvent(new Event("drawn"));
}
