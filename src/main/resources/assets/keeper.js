/** The game that a pad shows: its stored moves and then its unsent ones. The pad draws it, and this keeps it. */
import { allCopies, copyOf, isSettled, myCopies, newCopy, onCopies, save, tap, unsent as unsentIn } from "./copies.js";
import { keepPage, stayAwake } from "./device.js";
import { addressOf, follow } from "./game-address.js";
import { live } from "./live.js";
import { alike, plain, positionOf } from "./moves.js";
import { askForNewAddress, mayChange } from "./new-address.js";
import { offerNextGames } from "./next-games.js";
import { find, findAll, say, write } from "./page.js";
import { ask } from "./question.js";
import { held, isCalledOff, latest, meeting, refresh, sync } from "./sync.js";
import { announce } from "./writes.js";

/** @typedef {import("./copies.js").Copy} Copy */
/** @typedef {import("./rules.js").Rules} Rules */

/** A move that is answered sooner than this is never called unsent. */
const PROMPT_MS = 1000;

/** A fixture's line-ups and other games change with no event in this game. */
const FIXTURE_MS = 60_000;

/** @param {HTMLElement} root @param {Rules} rules @param {() => void} onChange */
export function keepScore(root, rules, onChange) {
  return new Keeper(root, rules, onChange);
}

/** The copy of the game that the page came with. @param {import("./copies.js").Stored} stored */
function opened(stored) {
  const { id } = stored.setup;
  const copies = myCopies().filter((copy) => copy.stored.setup.id === id);
  const copy = copies.find((one) => !isSettled(one)) ?? copies[0] ?? newCopy(id, stored, "");
  // A page that the service worker kept is older than the copy.
  const met = copy.sending || stored.version < latest(copy).version ? copy : meeting(copy, stored);
  save({ ...met, page: `/games/${id}` });
  return met;
}

export class Keeper {
  /** @param {HTMLElement} root @param {Rules} rules @param {() => void} onChange */
  constructor(root, rules, onChange) {
    this.root = root;
    this.rules = rules;
    this.onChange = () => {};
    this.page = find(document, ".game", HTMLElement);
    const first = opened(JSON.parse(this.page.dataset.stored ?? ""));
    /** @type {Copy} */
    this.copy = addressOf(myCopies()) ?? first;
    this.position = positionOf(rules, this.copy.stored.setup, this.copy.moves);
    this.paused = false;
    this.drawn = "";
    this.tappedAt = 0;
    this.update();
    this.onChange = onChange;

    onCopies(() => this.update());
    addEventListener("popstate", () => this.show(addressOf(myCopies()) ?? this.copy));
    this.page.addEventListener("moved", (event) => refresh(this.copy.id, /** @type {CustomEvent} */ (event).detail));
    setInterval(() => this.copy.stored.fixture && !document.hidden && refresh(this.copy.id), FIXTURE_MS);
    // The page-wide notice links to other games, and with no signal only this page can show them.
    for (const link of findAll(document, "#unsent a", HTMLAnchorElement)) {
      link.onclick = (event) => {
        const other = copyOf(link.dataset.copy ?? "");
        if (!other) return;
        event.preventDefault();
        this.open(other);
      };
    }
    addEventListener("beforeunload", (event) => {
      // Whoever is signed out has a signal, and has to leave to sign in.
      if (navigator.serviceWorker?.controller || this.signedOut || myCopies().every(isSettled)) return;
      event.preventDefault();
      event.returnValue = "unsent";
    });
    stayAwake(() => this.status === "playing");
    keepPage(location.pathname, this.page.dataset.release ?? "");
  }

  /** How many of the last moves are not stored. */
  get unsent() {
    return this.copy.moves.length - alike(this.copy.moves, this.copy.stored.moves);
  }

  get status() {
    const { stored } = this.copy;
    return isCalledOff(stored) ? stored.status : this.position.finished ? "finished" : "playing";
  }

  get undoable() {
    const { stored, moves } = this.copy;
    return !this.paused && !isCalledOff(stored) && moves.length > stored.moves.length - stored.undoable;
  }

  get disputed() {
    return this.copy.stored.disputed;
  }

  /** Whether the server has heard of the game. */
  get started() {
    return !this.copy.start;
  }

  get saved() {
    return isSettled(this.copy);
  }

  get signedOut() {
    return [...held.values()].includes(401);
  }

  /** Throws what the rules refuse, and then nothing is kept. @param {import("./rules.js").Call} call */
  enter(call) {
    if (!this.read()) return;
    if (this.paused)
      throw new Error(say("the sheets had to be settled first", "먼저 어느 점수표가 맞는지 정해야 합니다"));
    if (isCalledOff(this.copy.stored)) throw new Error(say("the game is over", "이미 끝난 게임입니다"));
    const after = this.position.after(call);
    const [first, ...rest] = after.moves.slice(this.position.moves.length).map(plain);
    if (first) this.keep([{ ...first, call, count: 1 + rest.length }, ...rest], after);
  }

  undo() {
    if (this.read() && this.undoable) this.keep([], this.position.upTo(this.copy.moves.length - 1));
  }

  /** @param {import("./moves.js").Entry[]} moves @param {import("./rules.js").Position} position */
  keep(moves, position) {
    if (!this.tappedAt) navigator.storage?.persist?.();
    if (isSettled(this.copy)) this.tappedAt = Date.now();
    tap(this.copy, moves);
    this.position = position;
    this.read();
    this.draw();
    // All else can wait until the sheet is on the screen.
    const { id } = this.copy;
    setTimeout(announce);
    setTimeout(() => sync(id));
    setTimeout(announce, PROMPT_MS + 1);
  }

  /** Goes to another game without leaving the page. @param {Copy} copy */
  open(copy) {
    history.pushState(null, "", copy.page);
    this.show(copy);
  }

  /** @param {Copy} copy */
  show(copy) {
    this.copy = copy;
    announce();
    sync(copy.id);
  }

  /** Takes in what any tab has done to the copy. @returns {boolean} whether it is still there */
  read() {
    const copy = copyOf(this.copy.id);
    if (!copy) {
      // Someone has signed out in another tab, and this one is not to go on showing their game.
      location.reload();
      return false;
    }
    this.copy = copy;
    if (copy.question) this.paused = true;
    const { setup } = copy.stored;
    const shown = this.position;
    const same = shown.moves.length === copy.moves.length && alike(shown.moves, copy.moves) === copy.moves.length;
    if (!same || JSON.stringify(shown.setup) !== JSON.stringify(setup)) {
      this.position = positionOf(this.rules, setup, copy.moves);
    }
    return true;
  }

  update() {
    if (!this.read()) return;
    const { copy } = this;
    const all = allCopies();
    const mine = all.filter(({ by }) => by === copy.by);
    this.paused = ask(this, all);
    live().dataset.version = String(latest(copy).version);
    live().dataset.undoable = this.undoable ? "true" : "";
    this.page.dataset.copy = copy.id;
    this.page.toggleAttribute("data-unsent", !mine.every(isSettled));
    follow(this.page, copy, mine);
    offerNextGames(this, mine);
    this.tell(mine);
    this.draw();
  }

  draw() {
    const { position, unsent, status, undoable, paused, disputed, started, saved } = this;
    const drawn = JSON.stringify([
      position.setup,
      position.moves,
      unsent,
      status,
      undoable,
      paused,
      disputed,
      started,
      saved,
    ]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;
    this.onChange();
  }

  /** Counts the unsent moves of the games before this one too. @param {Copy[]} mine */
  tell(mine) {
    const count = mine.reduce((sum, copy) => sum + unsentIn(copy), 0);
    const { signedOut } = this;
    const late = count > 0 && (held.size > 0 || Date.now() - this.tappedAt > PROMPT_MS);
    const counted = say(`${count} ${count === 1 ? "move" : "moves"} unsent.`, `보내지 않은 기록 ${count}개.`);
    let why = "";
    if (signedOut) why = say("You are signed out.", "로그아웃되었습니다.");
    else if (late) why = say("Safe on this device.", "이 기기에 보관 중입니다.");
    else if (held.has(this.copy.id)) why = say("No signal. Keep scoring.", "연결이 없어도 계속 입력할 수 있습니다.");
    write(find(this.root, ".unsent-moves .waiting", HTMLElement), late ? `${counted} ${why}` : why);
    const link = find(this.root, ".unsent-moves a", HTMLAnchorElement);
    link.hidden = !signedOut;
    link.href = `/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`;
    const elsewhere = find(this.root, ".unsent-moves button", HTMLButtonElement);
    elsewhere.hidden = !(mayChange && late && !signedOut);
    elsewhere.onclick = askForNewAddress;
  }
}
