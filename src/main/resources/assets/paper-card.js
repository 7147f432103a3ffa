/** Saves the results of a paper card. All are checked and read back before any is stored, since a captain cannot void one. */
import { call, newKey, Refusal } from "./api.js";
import { change } from "./changes.js";
import { complain, findAll, say } from "./page.js";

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
  if (results.flat().includes(""))
    throw new Refusal(400, say("type both sides' legs", "양쪽의 레그 수를 모두 적으세요"));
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
function keyOf(match, step = 0) {
  match.dataset.key = match.dataset.key ?? newKey();
  return { "Idempotency-Key": `${match.dataset.key}-${step}` };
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

/** A match that was started and has no move takes its result as one. @param {HTMLElement} match @param {string} path */
async function save(match, path) {
  const body = bodyOf(match);
  const { game } = match.dataset;
  return game
    ? call("POST", `/games/${game}/moves`, { notation: body.notation }, keyOf(match))
    : change("POST", path, body, keyOf(match));
}

/** Whether all were saved. @param {HTMLFormElement} form @param {() => void} changed is told when boxes have been emptied */
export async function savePaperCard(form, changed) {
  const { paper: path = "", question } = form.dataset;
  const all = findAll(form, "[data-slot]:not([hidden])", HTMLElement);
  const typed = all.filter((match) => resultsOf(match).length);
  for (const match of all) complain(match);
  if (!typed.length) {
    findAll(form, "[data-slot]:not([hidden]) [data-legs] input", HTMLInputElement)[0]?.focus();
    return false;
  }
  // A move has no dry run, so the matches that take one are saved first.
  const order = [...typed].sort((one, other) => Number(!one.dataset.game) - Number(!other.dataset.game));
  return (
    (await inTurn(typed, async (match) => {
      const body = bodyOf(match);
      if (!match.dataset.game) await call("POST", `${path}?dryRun=true`, body);
    })) &&
    confirm([...typed.map(readBack), "", question].join("\n")) &&
    inTurn(order, async (match) => {
      if (!(await save(match, path))) throw new Refusal(409, say("it was not saved", "저장하지 않았습니다"));
      for (const box of findAll(match, "input[data-draft]", HTMLInputElement)) box.value = "";
      match.hidden = true;
      changed();
    })
  );
}

/** Undoes a typed result leg by leg, which leaves its match open on the paper card. @param {HTMLFormElement} form */
export function takeBack(form) {
  return inTurn([form], async () => {
    for (let left = Number(form.dataset.legsTyped); left > 0; left--) {
      await call("POST", `/games/${form.dataset.takeBack}/undo`, undefined, keyOf(form, left));
    }
  });
}
