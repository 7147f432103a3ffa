/** Nobody scrolls a TV. A game's sheet shrinks until all of it shows, and tables and brackets turn their own pages. */
import { findAll } from "./page.js";

const LARGEST = 1.44;
const STEP = 0.95;
const SMALLEST = 0.2;
const PAGE_MS = 10_000;

/** What a page never splits. A league's result has a row for each side, and the second follows the first. */
const PIECES = "tbody > tr:not(.opponent), .rows > li, .fixtures > li, .bracket";

const root = document.documentElement;

function shrink() {
  for (let scale = LARGEST; scale > SMALLEST; scale *= STEP) {
    root.style.setProperty("--fit", String(scale));
    if (root.scrollHeight <= root.clientHeight && root.scrollWidth <= root.clientWidth) return;
  }
}

/** @param {HTMLElement} pane @param {Element[]} shown */
function show(pane, shown) {
  for (const piece of pane.querySelectorAll(PIECES)) piece.classList.toggle("off", !shown.includes(piece));
  for (const row of pane.querySelectorAll(".opponent"))
    row.classList.toggle("off", row.previousElementSibling?.classList.contains("off"));
  for (const holder of pane.querySelectorAll("section, table, .rows"))
    holder.classList.toggle("off", !shown.some((piece) => holder.contains(piece)));
}

/** As many pieces to a page as leave room for its number. @param {HTMLElement} pane */
function pagesOf(pane) {
  const left = [...pane.querySelectorAll(PIECES)];
  const pages = [];
  show(pane, left);
  pane.classList.remove("tight");
  const scrollers = [pane, ...pane.querySelectorAll(".sideways")];
  pane.classList.toggle(
    "tight",
    scrollers.some((one) => one.scrollWidth > one.clientWidth + 1),
  );
  const floor = pane.getBoundingClientRect().bottom - 0.75 * Number.parseFloat(getComputedStyle(root).fontSize);
  /** @param {Element} piece */
  const foot = (piece) => (piece.nextElementSibling?.matches(".opponent") ? piece.nextElementSibling : piece);
  while (left.length) {
    show(pane, left);
    const over = left.findIndex((piece) => foot(piece).getBoundingClientRect().bottom > floor);
    pages.push(left.splice(0, over < 0 ? left.length : Math.max(1, over)));
  }
  return pages;
}

/** @param {number} turn */
function turnTo(turn) {
  for (const pane of findAll(document, ".pane", HTMLElement)) {
    pane.classList.add("roomy");
    pane.classList.toggle("roomy", pagesOf(pane).length === 1);
    const pages = pagesOf(pane);
    show(pane, pages[turn % pages.length] ?? []);
    if (pages.length > 1) pane.dataset.page = `${(turn % pages.length) + 1} / ${pages.length}`;
    else delete pane.dataset.page;
  }
}

export default function tv() {
  let turn = 0;
  const paged = root.classList.toggle("paged", document.querySelector(".pane") !== null);
  const fit = paged ? () => turnTo(turn) : shrink;
  if (paged) setInterval(() => turnTo(++turn), PAGE_MS);
  document.addEventListener("drawn", fit);
  document.fonts.addEventListener("loadingdone", fit);
  addEventListener("resize", fit);
  fit();
}
