/** What a pad offers once its game is over: a rematch, or the next game of its fixture. Neither needs a signal. */
import { newKey } from "./api.js";
import { myCopies, newCopy, save } from "./copies.js";
import { positionOf } from "./moves.js";
import { element, find, rest, say } from "./page.js";

/** @typedef {import("./copies.js").Copy} Copy */
/** @typedef {import("./copies.js").Offer} Offer */
/** @typedef {import("./keeper.js").Keeper} Keeper */

/** Of the shape of a game's id. */
function newId() {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => (byte % 16).toString(16)).join("");
  return digits.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/**
 * A game that the server has not heard of. It is like an earlier one but for what is given.
 * @param {import("./copies.js").Stored} earlier
 * @param {Partial<import("./copies.js").Stored>} given
 * @returns {Copy}
 */
export function begun(earlier, given) {
  const id = newId();
  const like = { ...earlier, playedAt: new Date().toISOString(), ...given };
  const blank = {
    setup: { ...like.setup, id },
    moves: [],
    version: 0,
    status: "playing",
    disputed: false,
    undoable: 0,
  };
  return { ...newCopy(id, { ...like, ...blank }, `${location.pathname}?then=${id}`), start: newKey() };
}

/** @param {Keeper} keeper @param {Copy[]} mine */
export function offerNextGames(keeper, mine) {
  const place = find(keeper.root, "[data-next-games]", HTMLElement);
  const { id, stored } = keeper.copy;
  const over = keeper.status !== "playing";
  const offers = over ? stored.next.filter((offer) => !isOver(keeper, taken(keeper.copy, offer, mine))) : [];
  // Someone may be choosing players in it.
  const drawn = JSON.stringify([id, over, stored.fixture, offers]);
  if (place.dataset.drawn === drawn) return;
  place.dataset.drawn = drawn;
  if (!over) place.replaceChildren();
  else if (stored.fixture) place.replaceChildren(...(offers.length ? [offersForm(keeper, offers)] : []));
  else place.replaceChildren(rematchButton(keeper));
}

/** @param {Keeper} keeper @param {Copy} [copy] */
function isOver({ rules }, copy) {
  return copy !== undefined && positionOf(rules, copy.stored.setup, copy.moves).finished;
}

/** The copy of an offer's game, if it was begun here. @param {Copy} from @param {Offer} offer @param {Copy[]} mine */
function taken(from, offer, mine) {
  const offered = offer.setup.players.map(({ id }) => id);
  return mine.find(
    ({ stored: { fixture, status, setup } }) =>
      JSON.stringify(fixture) === JSON.stringify({ ...from.stored.fixture, slot: offer.slot }) &&
      ["playing", "finished"].includes(status) &&
      // A match has its slot to itself, and lanes share one.
      (offer.alone || setup.players.some(({ id }) => offered.includes(id))),
  );
}

/** The keys appear where the button was, and a double tap is not to press one. @param {Keeper} keeper @param {Copy} copy */
function go(keeper, copy) {
  save(copy);
  rest(keeper.root);
  keeper.open(copy);
}

/** @param {Keeper} keeper */
function rematchButton(keeper) {
  const button = element("button", { type: "button", className: "primary" }, say("Rematch", "한 게임 더"));
  button.toggleAttribute("data-rematch", true);
  button.onclick = () => {
    const { id, stored } = keeper.copy;
    const { rematched } = keeper.page.dataset;
    const known = myCopies().find(({ follows }) => follows === id);
    if (known) go(keeper, known);
    else if (rematched) location.assign(`/games/${rematched}`);
    else go(keeper, { ...begun(stored, {}), follows: id });
  };
  return button;
}

/** @param {Keeper} keeper @param {Offer[]} offers */
function offersForm(keeper, offers) {
  const which = element("select", {}, ...offers.map(({ title }) => new Option(title)));
  which.setAttribute("aria-label", say("What is played next", "다음에 할 게임"));
  which.hidden = offers.length === 1;
  const seats = element("div", { className: "seats" });
  const button = element("button", { className: "primary" });
  /** @type {HTMLSelectElement[]} */
  let lists = [];

  function choose() {
    const offer = offers[which.selectedIndex];
    const known = taken(keeper.copy, offer, myCopies());
    const { players } = known?.stored.setup ?? offer.setup;
    lists = (known ? [] : offer.choices).map((roster, seat) => {
      const options = roster.map(({ id, name }) => new Option(name, id, false, id === players[seat].id));
      const list = element("select", {}, ...options);
      list.setAttribute("aria-label", say(`Player ${seat + 1}`, `${seat + 1}번째 선수`));
      list.onchange = requireEachOnce;
      return list;
    });
    const names = element("p", {}, players.map(({ name }) => name).join(" · "));
    seats.replaceChildren(...(lists.length ? lists : [names]));
    button.textContent = which.hidden ? `${say("Next", "다음")}: ${offer.title}` : say("Start", "시작");
  }

  function requireEachOnce() {
    for (const list of lists) {
      const twice = lists.find(({ value }) => value === list.value) !== list;
      list.setCustomValidity(twice ? say("Nobody takes two seats.", "한 선수가 두 자리에 앉을 수는 없습니다.") : "");
    }
  }

  const form = element("form", {}, which, seats, button);
  which.onchange = choose;
  form.onsubmit = (event) => {
    event.preventDefault();
    const offer = offers[which.selectedIndex];
    const { stored } = keeper.copy;
    const { slot, setup, outOfTurn, choices } = offer;
    const players = setup.players.map((usual, seat) => choices[seat]?.[lists[seat]?.selectedIndex] ?? usual);
    const fixture = stored.fixture && { ...stored.fixture, slot };
    const next = stored.next.filter((other) => other.slot !== slot);
    const fresh = begun(stored, { setup: { ...setup, players }, outOfTurn, fixture, next });
    go(keeper, taken(keeper.copy, offer, myCopies()) ?? fresh);
  };
  choose();
  return form;
}
