/** A score pad. It knows no rules: the server lists the keys that are legal now. */
import { Outbox } from "./outbox.js";
import { find, findAll, say } from "./page.js";
import { live } from "./watch.js";

/** A second tap this soon is a double tap. Nobody bowls that fast. */
const REST_MS = 350;

/** @param {HTMLElement} root */
export default function pad(root) {
  const keys = findAll(root, "[data-key]", HTMLButtonElement);
  const undo = find(root, "[data-undo]", HTMLButtonElement);
  const [seats] = findAll(root, "[data-seat]", HTMLSelectElement);
  const outbox = new Outbox(root, offer);
  let resting = false;

  // Not "disabled", which would take the keyboard's focus away at every ball.
  function offer() {
    const { legal = "[]", next, status } = live().dataset;
    /** @type {string[]} */
    const allowed = JSON.parse(legal)[Number(seats?.value || next)] ?? [];
    // With moves waiting offline, only the server can tell what is legal, and it will.
    const blind = outbox.waiting.length > 0;
    const busy = resting || (blind && !outbox.offline);
    for (const key of keys) {
      const illegal = !blind && !allowed.includes(key.dataset.legalAs ?? "");
      key.classList.toggle("illegal", illegal);
      key.ariaDisabled = String(busy || illegal);
    }
    undo.ariaDisabled = String(busy);
    undo.hidden = status !== "playing" && status !== "finished";
  }

  /**
   * @param {string} action
   * @param {string} label
   * @param {object} [body]
   */
  function send(action, label, body) {
    outbox.add({ action, label, body, version: outbox.waiting.length ? 0 : Number(live().dataset.version) });
    resting = true;
    setTimeout(() => {
      resting = false;
      offer();
    }, REST_MS);
    offer();
  }

  /** @param {string} notation */
  function record(notation) {
    send("moves", notation, { notation, seat: seats?.value ? Number(seats.value) : undefined });
  }

  /** The chosen modifiers on one side of the key. They hold for one move. @param {string} side */
  function take(side) {
    const all = findAll(root, `[data-${side}]`, HTMLInputElement);
    const chosen = all
      .filter((one) => one.checked)
      .map((one) => one.value)
      .join("");
    for (const one of all) one.checked = one.defaultChecked;
    return chosen;
  }

  for (const key of keys) {
    key.onclick = () => key.ariaDisabled === "true" || record(take("prefix") + key.dataset.key + take("suffix"));
  }
  undo.onclick = () => undo.ariaDisabled === "true" || send("undo", `(${say("undo", "되돌리기")})`);

  const paste = find(root, "[data-paste]", HTMLFormElement);
  paste.onsubmit = (event) => {
    event.preventDefault();
    if (!resting) record(find(paste, "input", HTMLInputElement).value);
  };

  document.addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("input:not([type=radio], [type=checkbox]), textarea, select");
    if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    // By position for letters, so that they work with Korean input left on.
    const typed = event.code.startsWith("Key") ? event.code.slice(3) : event.key;
    const key =
      keys.find((one) => one.dataset.key === typed) ?? keys.find((one) => typed === "0" && one.dataset.key === "-");
    const modifier = findAll(root, "[data-prefix], [data-suffix]", HTMLInputElement).find((one) => one.value === typed);
    const pressed = key ?? modifier ?? (typed === "U" ? undo : undefined);
    if (pressed) event.preventDefault();
    pressed?.click();
  });

  if (seats) {
    seats.append(
      ...findAll(live(), ".who > a", HTMLElement).map((name, seat) => new Option(name.textContent ?? "", String(seat))),
    );
    seats.onchange = offer;
  }
  function follow() {
    offer();
    live().querySelector(".up")?.scrollIntoView({ block: "nearest" });
  }
  document.addEventListener("drawn", follow);
  follow();
}
