/** The pad's place on the screen: which of its panels shows, and the sheet scrolled to where the pad leaves room. */
import { live } from "./live.js";
import { find, findAll } from "./page.js";

/** A finished game's keys stay this long, so that one tap too many lands on them and not on what is behind. */
const FOLD_MS = 1500;

/** @param {HTMLElement} root */
export function dock(root) {
  const docked = find(root, ".dock", HTMLElement);
  const messages = find(docked, ".messages", HTMLElement);
  const bar = find(document, ".bar", HTMLElement);
  const page = document.documentElement;
  let folding = 0;

  const remembered = () => `panel ${root.dataset.kind}`;
  let shownFor = "";
  function showPanel() {
    shownFor = remembered();
    const choices = findAll(docked, "[name=panel]", HTMLInputElement);
    const choice = choices.find(({ value }) => value === localStorage.getItem(remembered())) ?? choices[0];
    docked.dataset.mode = choice?.value ?? "";
    if (!choice) return;
    choice.checked = true;
    for (const panel of findAll(docked, "[data-panel]", HTMLElement))
      panel.hidden = panel.dataset.panel !== choice.value;
  }
  docked.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.name !== "panel") return;
    localStorage.setItem(remembered(), target.value);
    showPanel();
  });
  showPanel();
  docked.classList.toggle("folded", live().dataset.status !== "playing");

  /** Whatever of the pad lies over the foot of the sheet: all of it, its messages or nothing, by the screen's shape. */
  function measure() {
    const { left } = live().getBoundingClientRect();
    const over = [docked, messages].map((part) => part.getBoundingClientRect()).find((box) => box.left <= left);
    page.style.setProperty("--covered", `${over ? Math.ceil(innerHeight - over.top) : 0}px`);
  }

  // From the largest to the smallest, so that as much shows as fits, and whoever is up always does.
  function follow() {
    measure();
    if (document.querySelector(".with-result")) return;
    const up = live().querySelector(".up");
    // Someone who is filling in a field below the sheet is left there.
    if (document.activeElement?.matches("details input")) return;
    for (const part of [live().querySelector(".scoreboard"), up]) {
      if (part) reveal(part);
    }
    up?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Where it cannot all show, its top does. @param {Element} part */
  function reveal(part) {
    const { top, bottom } = part.getBoundingClientRect();
    const room = innerHeight - Number.parseInt(page.style.getPropertyValue("--covered"), 10);
    scrollBy(0, Math.min(top - bar.offsetHeight, Math.max(0, bottom - room)));
  }

  document.addEventListener("drawn", () => {
    if (shownFor !== remembered()) showPanel();
    clearTimeout(folding);
    if (live().dataset.status === "playing") docked.classList.remove("folded");
    else folding = setTimeout(() => docked.classList.add("folded"), FOLD_MS);
    requestAnimationFrame(follow);
  });
  find(bar, "[data-more]", HTMLElement).onclick = () => root.scrollIntoView();
  const sizes = new ResizeObserver(() => requestAnimationFrame(follow));
  sizes.observe(docked);
  sizes.observe(messages);
  follow();
}
