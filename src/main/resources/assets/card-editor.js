/** A league's card of matches: a row each, to add, remove and reorder, which becomes the form's rules.card. */
import { draftKey } from "./drafts.js";
import { find, findAll, say, write } from "./page.js";

/** @typedef {{kind?: string | null, players?: number | null, options?: Record<string, unknown> | null}} Match */

/** @param {HTMLElement} root */
export default function cardEditor(root) {
  const list = find(root, "ol", HTMLOListElement);
  const presets = find(root, "[data-presets]", HTMLSelectElement);
  const field = find(root, "[name='rules.card']", HTMLInputElement);
  const more = find(root, "[data-more]", HTMLButtonElement);
  const draft = draftKey(`matches ${root.dataset.kind}`);
  const rows = () => findAll(list, "li", HTMLLIElement);

  /** @param {Element} row */
  function partsOf(row) {
    return {
      kind: find(row, "[data-kind]", HTMLSelectElement),
      players: find(row, "[data-players]", HTMLSelectElement),
      start: find(row, "[data-start]", HTMLInputElement),
      length: find(row, "[data-length]", HTMLSelectElement),
      legs: find(row, "[data-legs]", HTMLInputElement),
    };
  }

  /** @param {Element} row @returns {Match} */
  function read(row) {
    const { kind, players, start, length, legs } = partsOf(row);
    const count = Number(legs.value);
    /** @type {Record<string, object>} */
    const lengths = {
      legs: { legs: count },
      bestOf: { bestOf: count, playAll: "false" },
      playAll: { bestOf: count, playAll: "true" },
    };
    const options = { start: (!start.disabled && Number(start.value)) || undefined, ...lengths[length.value] };
    return { kind: kind.value, players: Number(players.value), options };
  }

  /** @param {Match} match */
  function add(match) {
    const blank = find(find(root, "template", HTMLTemplateElement).content, "li", HTMLElement);
    const row = /** @type {HTMLElement} */ (blank.cloneNode(true));
    const { kind, players, start, length, legs } = partsOf(row);
    const options = match.options ?? {};
    kind.value = match.kind ?? root.dataset.kind ?? "";
    players.value = String(match.players ?? 1);
    start.value = String(options.start ?? "");
    length.value =
      String(options.playAll) === "true" ? "playAll" : options.bestOf ? "bestOf" : options.legs ? "legs" : "";
    legs.value = String(options.bestOf ?? options.legs ?? 3);
    /** @param {string} selector @param {() => void} step */
    const on = (selector, step) => {
      const button = find(row, selector, HTMLElement);
      button.onclick = () => {
        step();
        edited();
        (row.isConnected ? button : more).focus();
      };
    };
    on("[data-up]", () => row.previousElementSibling?.before(row));
    on("[data-down]", () => row.nextElementSibling?.after(row));
    on("[data-remove]", () => row.remove());
    list.append(row);
  }

  function update() {
    for (const [index, row] of rows().entries()) {
      const { kind, start, length, legs } = partsOf(row);
      const title = say(`Match ${index + 1}`, `매치 ${index + 1}`);
      write(find(row, "legend", HTMLElement), title);
      start.disabled = !("starts" in kind.selectedOptions[0].dataset);
      legs.disabled = !length.value;
      // Only the competition's own game takes over its options.
      write(
        length.options[0],
        kind.value === root.dataset.kind ? say("As above", "위와 같이") : say("One leg", "단판"),
      );
      start.placeholder = kind.value === root.dataset.kind ? say("as above", "위와 같이") : "501";
      for (const part of [start, legs]) /** @type {HTMLElement} */ (part.parentElement).hidden = part.disabled;
      find(row, "[data-remove]", HTMLButtonElement).disabled = rows().length === 1;
    }
    field.value = JSON.stringify(rows().map(read));
    write(find(root, "[data-matches]", HTMLElement), String(rows().length));
  }

  function edited() {
    presets.value = "";
    update();
  }

  /** @param {Match[]} card */
  function fill(card) {
    list.replaceChildren();
    card.forEach(add);
    update();
  }

  presets.onchange = () => presets.value && fill(JSON.parse(presets.value));
  list.oninput = edited;
  more.onclick = () => {
    add(read(rows()[rows().length - 1]));
    edited();
  };
  /** @type {{preset: string, card: Match[]}} */
  const kept = JSON.parse(sessionStorage.getItem(draft) ?? "null") ?? {
    preset: presets.value,
    card: JSON.parse(presets.value),
  };
  presets.value = kept.preset;
  fill(kept.card);
  addEventListener("pagehide", () => {
    if (field.form?.ariaBusy === "true") sessionStorage.removeItem(draft);
    else sessionStorage.setItem(draft, JSON.stringify({ preset: presets.value, card: rows().map(read) }));
  });
}
