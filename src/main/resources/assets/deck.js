/** Bowling's pad of ten pins. Those that are tapped are left standing, and one key records the ball. */
import { live } from "./live.js";
import { find, findAll, say, write } from "./page.js";

/** @param {HTMLElement} root a pad, which may have no pins */
export function deck(root) {
  /** @type {Set<number>} */
  const standing = new Set();

  return {
    begun: () => standing.size > 0,

    /** @param {number} pin */
    toggle(pin) {
      if (!standing.delete(pin)) standing.add(pin);
    },

    /** Whether there was anything to clear. */
    clear() {
      const any = standing.size > 0;
      standing.clear();
      return any;
    },

    draw() {
      const [record] = findAll(root, "[data-leave]", HTMLElement);
      if (!record) return;
      const [frames] = findAll(live(), ".up [data-rack]", HTMLElement);
      const rack = frames?.dataset.rack ? frames.dataset.rack.split("-") : null;
      for (const pin of findAll(root, "[data-pin]", HTMLButtonElement)) {
        pin.disabled = rack !== null && !rack.includes(pin.dataset.pin ?? "");
        if (pin.disabled) standing.delete(Number(pin.dataset.pin));
        pin.setAttribute("aria-pressed", String(standing.has(Number(pin.dataset.pin))));
      }
      const left = [...standing].sort((one, other) => one - other).join("-");
      record.dataset.key = `[${left}]`;
      const felled = Number(frames?.dataset.standing) - standing.size;
      write(find(record, "span", HTMLElement), felled >= 0 ? String(felled) : "");
      write(
        find(record, "small", HTMLElement),
        left ? say(`Left ${left}`, `${left} 남음`) : say("All down", "모두 쓰러짐"),
      );
    },
  };
}
