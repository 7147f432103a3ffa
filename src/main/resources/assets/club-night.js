/** Keeps a new competition's entering averages those of its group for the chosen day, and knows who has bowled on it. */
import { call } from "./api.js";
import { complain, find, findAll, say, write } from "./page.js";

/**
 * @template Row
 * @param {string} path
 * @returns {Promise<({player: {name: string}} & Row)[]>}
 */
async function rowsAt(path) {
  return (await call("GET", `${path}&fresh=true&limit=1000`)).items;
}

/** @param {HTMLElement} button */
export default function clubNight(button) {
  const form = find(document, "form.setup", HTMLFormElement);
  const day = find(form, "[name=startsOn]", HTMLInputElement);
  const chips = findAll(form, ".chip[data-average]", HTMLButtonElement);
  const { group, kind } = button.dataset;

  /** One that was typed over stays. @param {HTMLButtonElement} chip @param {string} average */
  function offer(chip, average) {
    for (const row of findAll(form, ".roster tbody tr", HTMLElement)) {
      const field = find(row, "[data-field=average]", HTMLInputElement);
      if (
        find(row, "[data-field=name]", HTMLInputElement).value === chip.value &&
        field.value === chip.dataset.average
      ) {
        field.value = average;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    }
    chip.dataset.average = average;
  }

  async function follow() {
    const on = day.value;
    // A year that is still being typed.
    if (on < "1800") return;
    /** @type {{player: {name: string}, average: number | null}[]} */
    const averages = await rowsAt(`/groups/${group}/averages?kind=${kind}&on=${on}`);
    const came = await rowsAt(`/groups/${group}/nights/${on}?kind=${kind}`);
    if (on !== day.value) return;
    for (const chip of chips)
      offer(chip, String(averages.find((row) => row.player.name === chip.value)?.average ?? ""));
    const theirs = chips.filter((chip) => came.some((row) => row.player.name === chip.value));
    button.hidden = !theirs.length;
    write(button, say(`Tick the ${theirs.length} who have games that day`, `그날 기록이 있는 ${theirs.length}명 선택`));
    button.onclick = () => {
      for (const chip of theirs) if (chip.getAttribute("aria-pressed") !== "true") chip.click();
    };
  }

  const update = () => follow().catch((failure) => complain(form, failure));
  day.addEventListener("change", update);
  return update();
}
