/** Compares lists of moves. It keeps nothing. */

/** @typedef {import("./rules.js").Move} Move */
/** @typedef {import("./rules.js").Call} Call */

/**
 * A move on a pad. The first of those that one call made has the call, which is sent as it was entered: a pasted game is
 * stored whole or not at all, and has rights of its own.
 * @typedef {Move & {call?: Call, count?: number}} Entry
 */

/** @param {Move} move @returns {Move} */
export function plain({ seat, notation }) {
  return { seat, notation };
}

/** How many moves the two begin with alike. @param {Move[]} one @param {Move[]} other */
export function alike(one, other) {
  const first = one.findIndex((move, at) => move.seat !== other[at]?.seat || move.notation !== other[at].notation);
  return first < 0 ? one.length : first;
}

/** The undos and then the moves that lead from one list to another. @param {Move[]} from @param {Move[]} to */
export function steps(from, to) {
  const kept = alike(from, to);
  return [...from.slice(kept).map(() => "undo"), ...to.slice(kept).map(({ seat, notation }) => `${seat} ${notation}`)];
}

/**
 * Two scorers went on from the same moves. Where one did all that the other did, in the same order, that one's list holds.
 * @param {Move[]} base
 * @param {Entry[]} mine
 * @param {Move[]} theirs
 * @returns {Entry[] | undefined} undefined where they differ
 */
export function merged(base, mine, theirs) {
  const [here, there] = [steps(base, mine), steps(base, theirs)];
  if (here.every((step, at) => step === there[at])) return theirs;
  return there.every((step, at) => step === here[at]) ? mine : undefined;
}

/**
 * Both scorers' moves, where each only added some, and for other seats than the other did.
 * @param {Move[]} base
 * @param {Move[]} mine
 * @param {Move[]} theirs
 */
export function sideBySide(base, mine, theirs) {
  if (alike(base, mine) < base.length || alike(base, theirs) < base.length) return undefined;
  const [here, there] = [mine.slice(base.length), theirs.slice(base.length)];
  const apart = there.length > 0 && here.every((move) => there.every(({ seat }) => seat !== move.seat));
  return apart ? [...theirs, ...here.map(plain)] : undefined;
}

/**
 * As far as the rules take the moves. Two tabs that are tapped in the same instant can leave one that they do not. The
 * server then refuses it, and the pad has to stay up to ask.
 * @param {import("./rules.js").Rules} rules
 * @param {import("./rules.js").Setup} setup
 * @param {Move[]} moves
 * @returns {import("./rules.js").Position}
 */
export function positionOf(rules, setup, moves) {
  try {
    return rules.position(setup, moves.map(plain));
  } catch (refused) {
    if (!moves.length) throw refused;
    return positionOf(rules, setup, moves.slice(0, -1));
  }
}

/** Without its last move. A call that has lost a move no longer says what is left. @param {Entry[]} moves */
export function undone(moves) {
  return moves.slice(0, -1).map((move, at) => (at + (move.count ?? 0) >= moves.length ? plain(move) : move));
}
