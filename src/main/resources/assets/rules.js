/** The server's own rules and sheets, compiled for the browser. Nothing here knows a game, and nothing is stored. */
import { worded } from "./page.js";

/**
 * @typedef {object} Setup
 * @property {string} id
 * @property {string} kind
 * @property {number} rules the version that the game began under
 * @property {object} options
 * @property {import("./api.js").Player[]} players by seat
 */
/** @typedef {{seat: number, notation: string}} Move one move, as the rules write it */
/** @typedef {{notation: string, seat?: number}} Call what was tapped or typed, which may be many moves */
/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {Awaited<ReturnType<typeof loadRules>>} Rules */

const NOBODY = -1;

export class Refused extends Error {
  /**
   * @param {string} code as the API has it
   * @param {string} message in the page's language, and written to follow a colon
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {Setup} setup
 * @param {(told: import("./engine.js").Refused) => Engine | null} attempt
 */
function unlessRefused({ players }, attempt) {
  /** @type {Refused | undefined} */
  let refused;
  const reached = attempt((code, texts, seats) => {
    const parts = texts.map((text, at) => ({ text, seat: seats[at] === NOBODY ? undefined : seats[at] }));
    const names = players.map(({ name }) => name);
    refused = new Refused(code, worded(parts, document, names));
  });
  if (!reached) throw refused;
  return reached;
}

/** A game at one moment. It never changes: a call gives the next. */
export class Position {
  /**
   * @param {Setup} setup
   * @param {Engine} engine
   * @param {Move[]} moves
   */
  constructor(setup, engine, moves) {
    const seats = [...setup.players.keys()];
    this.setup = setup;
    this.engine = engine;
    this.moves = moves;
    this.next = engine.next() === NOBODY ? null : engine.next();
    this.finished = this.next === null;
    this.scores = seats.map((seat) => engine.score(seat));
    this.results = seats.map((seat) => engine.result(seat));
    this.winners = seats.filter((seat) => engine.isWinner(seat));
  }

  /** @param {Call} call @returns {Position} @throws {Refused} */
  after({ notation, seat = NOBODY }) {
    const reached = unlessRefused(this.setup, (told) => this.engine.after(notation, seat, told));
    const brought = [];
    for (let step = reached; step.moves() > this.moves.length; step = step.beforeLast()) {
      brought.unshift({ seat: step.lastSeat(), notation: step.lastNotation() });
    }
    return new Position(this.setup, reached, [...this.moves, ...brought]);
  }

  /** @param {Call} call */
  allows({ notation, seat = NOBODY }) {
    return this.engine.allows(notation, seat);
  }

  /** With only the first few moves. @param {number} count @returns {Position} */
  upTo(count) {
    let { engine } = this;
    while (engine.moves() > count) engine = engine.beforeLast();
    return new Position(this.setup, engine, this.moves.slice(0, count));
  }

  /**
   * As HTML, for an element of the classes "sheet" and the kind.
   * @param {object} [how]
   * @param {string} [how.status]
   * @param {number} [how.unsent] how many of the last moves the server lacks
   * @param {boolean} [how.disputable] whether stored moves are links to a dispute
   * @param {boolean} [how.onPad]
   * @param {number | null} [how.up] who is to move, where the scorer has chosen
   */
  sheet({ status = this.finished ? "finished" : "playing", unsent = 0, disputable, onPad, up = this.next } = {}) {
    const seat = status === "playing" ? up : null;
    return this.engine.sheet(seat ?? NOBODY, status === "finished", unsent, Boolean(disputable), Boolean(onPad));
  }
}

/**
 * What the module asks of a BigInt64Array, which Safari lacks before 15: tables of constants, and the bits of one double.
 * @param {number | ArrayBuffer} source a table's length, or the double's bytes
 */
function Longs(source) {
  if (typeof source === "number") {
    const table = Array(source);
    return Object.assign(table, { set: (/** @type {bigint[]} */ values) => Object.assign(table, values) });
  }
  const halves = new Int32Array(source);
  return {
    get 0() {
      return (BigInt(halves[1]) << 32n) | BigInt(halves[0] >>> 0);
    },
  };
}

/** Fetches the module, which only pads need. */
export async function loadRules() {
  if (!globalThis.BigInt64Array) Object.assign(globalThis, { BigInt64Array: Longs });
  const { begin, kinds } = await import("./engine.js");
  /** The one made last, since the next is most often the same game a move further on. @type {Position | undefined} */
  let latest;

  /** @param {Setup} setup */
  function opening(setup) {
    const { id, kind, rules, options, players } = setup;
    const given = Object.entries(options).flatMap(([name, value]) => (value === null ? [] : [name, String(value)]));
    const seated = players.flatMap((player) => [player.id, player.name]);
    const { lang } = document.documentElement;
    const engine = unlessRefused(setup, (told) => begin(id, kind, rules, given, seated, lang, told));
    return new Position(setup, engine, []);
  }

  return {
    /** @param {string} kind */
    knows: (kind) => kinds().includes(kind),

    /** @param {Setup} setup @param {Move[]} moves @throws {Refused} */
    position(setup, moves) {
      const known = latest && JSON.stringify(latest.setup) === JSON.stringify(setup) ? latest : opening(setup);
      const differs = known.moves.findIndex(
        ({ seat, notation }, at) => seat !== moves[at]?.seat || notation !== moves[at].notation,
      );
      latest = differs < 0 ? known : known.upTo(differs);
      // Where turns are strict, a move's seat is only who was up, and a ruling can have changed that.
      const seated = latest.engine.allowsOutOfTurn();
      for (const { seat, notation } of moves.slice(latest.moves.length)) {
        latest = latest.after({ notation, seat: seated ? seat : undefined });
      }
      return latest;
    },
  };
}
