/** Saves the results of a paper card. All are checked and read back before any is stored, since a captain cannot void one. */
import { call, newKey, Refusal } from "./api.js";
import { complain, find, findAll, say } from "./page.js";

/** Each pair of boxes is the two sides' legs, in the match or in one of its sets. @param {HTMLElement} match */
function resultsOf(match) {
  return findAll(match, "[data-legs]", HTMLElement)
    .map((pair) => findAll(pair, "input", HTMLInputElement).map((box) => box.value.trim()))
    .filter((legs) => legs.some(Boolean));
}

/** @param {HTMLElement} match */
function playersOf(match) {
  return [...match.querySelectorAll("[name^=players]")]
    .map((field) => /** @type {HTMLInputElement} */ (field))
    .sort((one, other) => one.name.localeCompare(other.name, "en", { numeric: true }))
    .map((field) => field.value);
}

/** @param {HTMLElement} match */
function bodyOf(match) {
  const results = resultsOf(match);
  if (results.flat().includes("")) throw new Refusal(400, say("type both sides' legs", "양쪽의 레그 수를 모두 적으세요"));
  const options = findAll(match, "[data-option]", HTMLInputElement).filter((field) => field.value);
  return {
    slot: Number(match.dataset.slot),
    players: playersOf(match),
    options: Object.fromEntries(options.map((field) => [field.dataset.option, Number(field.value)])),
    notation: results.map((legs) => legs.join("-")).join(" "),
  };
}

/** @param {HTMLElement} match */
function readBack(match) {
  const { slot, players, notation } = bodyOf(match);
  const [first, second] = [0, 1].map((side) => players.filter((_, seat) => seat % 2 === side).join(" & "));
  return `${slot}. ${first}  ${notation}  ${second}`;
}

/** The same result sent again after a lost answer counts once. @param {HTMLElement} match */
function keyOf(match) {
  match.dataset.key = match.dataset.key ?? newKey();
  return { "Idempotency-Key": match.dataset.key };
}

/** Stops at the first that fails, and shows why beside it. @param {HTMLElement[]} matches @param {(match: HTMLElement) => Promise<unknown>} step */
async function inTurn(matches, step) {
  for (const match of matches) {
    try {
      await step(match);
    } catch (failure) {
      complain(match, failure);
      match.scrollIntoView({ block: "center" });
      return false;
    }
  }
  return true;
}

/** @param {HTMLFormElement} form @param {() => void} changed is told when boxes have been emptied */
export async function savePaperCard(form, changed) {
  const { paper: path = "", question } = form.dataset;
  const all = findAll(form, "[data-slot]:not([hidden])", HTMLElement);
  const typed = all.filter((match) => resultsOf(match).length);
  if (!typed.length) return find(form, "[data-slot]:not([hidden]) [data-legs] input", HTMLInputElement).focus();
  if (form.getAttribute("aria-busy")) return;
  form.setAttribute("aria-busy", "true");
  for (const match of all) complain(match);
  const saved =
    (await inTurn(typed, (match) => call("POST", `${path}?dryRun=true`, bodyOf(match)))) &&
    confirm([...typed.map(readBack), "", question].join("\n")) &&
    (await inTurn(typed, async (match) => {
      await call("POST", path, bodyOf(match), keyOf(match));
      for (const box of findAll(match, "input[data-draft]", HTMLInputElement)) box.value = "";
      match.hidden = true;
      changed();
    }));
  if (saved) location.reload();
  else form.removeAttribute("aria-busy");
}
