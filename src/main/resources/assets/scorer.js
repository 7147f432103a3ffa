/** Keeps score by the rules in the browser: each call is judged here, and the sheet is drawn from what is kept. */
import { keepScore } from "./keeper.js";
import { live } from "./live.js";
import { celebrate, endMoment } from "./moments.js";
import { element, find, say, write } from "./page.js";
import { drawAgain } from "./redraw.js";
import { loadRules } from "./rules.js";

/**
 * @param {HTMLElement} root
 * @param {() => void} onChange
 * @returns {Promise<import("./pad.js").Scorer>}
 */
export async function scoreHere(root, onChange) {
  const keeper = keepScore(root, await loadRules(), changed);
  const sheet = find(live(), ".sheet", HTMLElement);
  /** Who was chosen to move out of turn. The rules then keep them up for the rest of it. @type {number | undefined} */
  let chosen;
  /** Who was chosen for the latest move, to be chosen again if it is undone. @type {number | undefined} */
  let lastChosen;
  let game = "";
  let drawn = "";

  /** What the rules have said of each key since the last change. @type {Map<string, boolean>} */
  const allowed = new Map();

  function changed() {
    allowed.clear();
    draw();
    onChange();
  }

  function draw() {
    const { position, status, unsent, started, disputed } = keeper;
    if (game !== position.setup.id) turnTo(position);
    const disputable = started && "disputable" in root.dataset;
    const html = position.sheet({ status, unsent, disputable, onPad: true, up: chosen });
    const flags = [
      ...(status === "abandoned" ? [[status, say("abandoned", "중단")]] : []),
      ...(status === "void" ? [[status, say("void", "무효")]] : []),
      ...(disputed ? [["disputed", say("disputed", "이의 제기")]] : []),
    ];
    if (drawn === html + flags) return;
    drawn = html + flags;
    drawAgain("live", () => {
      sheet.innerHTML = html;
      find(live(), ".flags", HTMLElement).replaceChildren(
        ...flags.map(([look, textContent]) => element("span", { className: `tag ${look}`, textContent })),
      );
      for (const part of [live(), find(document, ".game", HTMLElement)]) part.dataset.status = status;
      live().dataset.next = String(position.next ?? "");
      const heading = sheet.querySelector("[data-heading]")?.getAttribute("data-heading");
      write(find(document, ".bar h1", HTMLElement), heading ?? position.engine.title());
      write(find(document, ".bar p", HTMLElement), sheet.querySelector("[data-announced]")?.textContent ?? "");
    });
  }

  /** The next game begins on the same page, where there may be no signal to fetch another. */
  function turnTo(/** @type {import("./rules.js").Position} */ { setup, engine }) {
    const { id, kind, players } = setup;
    game = id;
    chosen = lastChosen = undefined;
    if (kind !== root.dataset.kind) {
      for (const part of [sheet, find(document, ".game", HTMLElement)])
        part.classList.replace(root.dataset.kind ?? "", kind);
      root.dataset.kind = kind;
      find(root, ".pad-keys", HTMLElement).innerHTML = engine.keys();
      find(root, "[data-paste] input", HTMLInputElement).placeholder = engine.example();
    }
    document.title = `${engine.title()}: ${players.map(({ name }) => name).join(", ")} · ${document.title.split(" · ").pop()}`;
    live().classList.toggle("crowded", players.length > 4);
    const whose = find(root, "[data-paste] select", HTMLSelectElement);
    whose.disabled = players.length < 2 || !engine.allowsOutOfTurn();
    whose.closest("label")?.toggleAttribute("hidden", whose.disabled);
    const award = find(root, "[data-award]", HTMLElement);
    const awardable = players.length > 1 && keeper.position.upTo(0).allows({ notation: `${award.dataset.award}0` });
    award.closest("details")?.toggleAttribute("hidden", !awardable);
  }

  sheet.addEventListener("click", ({ target }) => {
    const seat = target instanceof Element && target.closest("[data-seat]")?.getAttribute("data-seat");
    if (!seat) return;
    chosen = Number(seat) === keeper.position.next ? undefined : Number(seat);
    changed();
  });
  draw();

  return {
    state: () => ({
      playing: keeper.status === "playing",
      begun: keeper.position.moves.length > 0,
      undoable: keeper.undoable,
      paused: keeper.paused,
      saved: keeper.saved,
      names: keeper.position.setup.players.map(({ name }) => name),
    }),
    allows(notation) {
      if (!allowed.has(notation)) allowed.set(notation, keeper.position.allows({ notation, seat: chosen }));
      return Boolean(allowed.get(notation));
    },
    async enter(call) {
      const seat = chosen;
      endMoment(live());
      chosen = undefined;
      try {
        keeper.enter({ seat, ...call });
      } catch (refused) {
        chosen = seat;
        throw refused;
      }
      lastChosen = seat;
      celebrate(live());
    },
    async undo() {
      endMoment(live());
      [chosen, lastChosen] = [lastChosen, undefined];
      keeper.undo();
    },
  };
}
