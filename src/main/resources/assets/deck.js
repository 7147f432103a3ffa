/** Bowling's pad of ten pins. Those that are tapped are left standing, and one key records the ball. */
import { live } from "./live.js";
import { find, findAll, say, write } from "./page.js";

/** @param {HTMLElement} root */
export default function deck(root) {
  const pins = findAll(root, "[data-pin]", HTMLButtonElement);
  const record = find(root, "[data-leave]", HTMLElement);
  const [seats] = findAll(document, ".dock [data-seat]", HTMLSelectElement);
  /** @type {Set<number>} */
  const standing = new Set();
  /** A ball is on its way, so the sheet cannot yet say which pins are there. */
  let ahead = false;

  function draw() {
    const line = findAll(live(), "[data-rack]", HTMLElement)[Number(seats?.value || live().dataset.next)];
    const rack = line?.dataset.rack && !ahead ? line.dataset.rack.split("-") : null;
    for (const pin of pins) {
      pin.disabled = rack !== null && !rack.includes(pin.dataset.pin ?? "");
      if (pin.disabled) standing.delete(Number(pin.dataset.pin));
      pin.setAttribute("aria-pressed", String(standing.has(Number(pin.dataset.pin))));
    }
    const left = [...standing].sort((one, other) => one - other).join("-");
    record.dataset.key = `[${left}]`;
    write(record, left ? say(`Left ${left}`, `${left} 남음`) : say("All down", "모두 쓰러짐"));
  }

  // The pad has taken the key's notation by the time that the click comes up to here.
  root.addEventListener("click", ({ target }) => {
    const key = target instanceof Element ? target.closest("button") : null;
    if (key?.dataset.pin) {
      const pin = Number(key.dataset.pin);
      if (!standing.delete(pin)) standing.add(pin);
    } else if (key && !key.classList.contains("illegal")) {
      standing.clear();
      ahead = true;
    }
    draw();
  });
  document.addEventListener("drawn", () => {
    ahead = false;
    draw();
  });
  seats?.addEventListener("change", draw);
  draw();
}
