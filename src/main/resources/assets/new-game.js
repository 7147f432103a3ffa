/** Picks a game's players. A name that nobody has is confirmed first, so that a typo makes no player. */
import { findPlayers, newKey, startGame } from "./api.js";
import { complain, element, find, findAll, isEnter, say } from "./page.js";

/** @param {HTMLElement} form */
export default function newGame(form) {
  const { kind = "", seats, me, query } = form.dataset;
  const chips = find(form, ".chips", HTMLElement);
  const field = find(form, "[name=name]", HTMLInputElement);
  const question = find(form, ".confirm", HTMLElement);
  /** @type {string[]} */
  let players = me ? [me] : [];
  let key = newKey();

  function draw() {
    key = newKey();
    for (const chip of findAll(chips, "button", HTMLButtonElement)) {
      chip.ariaPressed = String(players.includes(chip.value));
      chip.dataset.order = String(players.indexOf(chip.value) + 1);
    }
  }

  /** @param {string} name */
  function seat(name) {
    if (!findAll(chips, "button", HTMLButtonElement).some((chip) => chip.value === name)) {
      chips.append(element("button", { type: "button", className: "chip", value: name, textContent: name }));
    }
    players = seats === "1" ? [name] : [...new Set([...players, name])];
    field.value = "";
    question.hidden = true;
    complain(form);
    draw();
  }

  /** Whether the field is dealt with, and nothing is waiting for an answer. */
  async function addTyped() {
    const name = field.value.trim();
    if (!name) return true;
    const [known] = await findPlayers("name", name);
    if (known) {
      seat(known.name);
      return true;
    }
    find(question, "p", HTMLElement).textContent = say(
      `Nobody is called “${name}” yet. Is this a new player?`,
      `“${name}” 선수는 아직 없습니다. 새 선수인가요?`,
    );
    question.hidden = false;
    const yes = find(question, "[data-confirm]", HTMLElement);
    yes.onclick = () => {
      seat(name);
      field.focus();
    };
    // On the question, and not on Yes, so that a second Enter confirms nothing by accident.
    question.tabIndex = -1;
    question.focus();
    return false;
  }

  async function start() {
    if (!(await addTyped())) return;
    if (!players.length) throw new Error(say("pick at least one player", "선수를 한 명 이상 고르세요"));
    const fields = [...new FormData(/** @type {HTMLFormElement} */ (form))];
    const options = Object.fromEntries(
      fields
        .filter(([name, value]) => name.startsWith("options.") && value !== "")
        .map(([name, value]) => [name.replace("options.", ""), value]),
    );
    const group = String(Object.fromEntries(fields).group ?? "") || null;
    await startGame({ kind, players, options, group }, key, query);
  }

  /** @param {() => Promise<unknown>} step */
  const attempt = (step) => step().catch((failure) => complain(form, failure));

  form.onchange = draw;
  chips.onclick = ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    if (!players.includes(target.value)) return seat(target.value);
    players = players.filter((name) => name !== target.value);
    draw();
  };
  find(form, "[data-add]", HTMLElement).onclick = () => attempt(addTyped);
  find(form, "[data-cancel]", HTMLElement).onclick = () => {
    question.hidden = true;
    field.select();
  };
  field.onkeydown = (event) => {
    if (!isEnter(event)) return;
    event.preventDefault();
    attempt(addTyped);
  };
  form.onsubmit = (event) => {
    event.preventDefault();
    attempt(start);
  };
  draw();
}
