/** Where unsent moves cannot simply be stored, this shows both sheets, and asks. Nothing else drops or replaces a move. */
import { newKey } from "./api.js";
import { change, copyOf, discard, isSettled, myCopies, save, unsent } from "./copies.js";
import { alike, positionOf, sideBySide } from "./moves.js";
import { begun } from "./next-games.js";
import { element, find, findAll, rest, say, sentence } from "./page.js";
import { isCalledOff, meeting, sync } from "./sync.js";

/** @typedef {import("./copies.js").Copy} Copy */
/** @typedef {import("./copies.js").Stored} Stored */
/** @typedef {import("./keeper.js").Keeper} Keeper */
/** @typedef {{text: string, act: () => void}} Answer */
/** @typedef {{why: string, here: Copy, theirs: Stored, mine: Answer[], stored: Answer[]}} Question */

const FEW = 3;

/** Other people's copies that this page's scorer has chosen to leave for them. @type {Set<string>} */
const left = new Set();

/** @param {Keeper} keeper @param {Copy[]} all everyone's copies @returns {boolean} whether a question is open */
export function ask(keeper, all) {
  const box = find(keeper.root, ".which-sheet", HTMLElement);
  const question = ownQuestion(keeper) ?? othersQuestion(keeper, all);
  const drawn = JSON.stringify(question && [question.why, question.here.moves, question.theirs, question.mine]) ?? "";
  if (drawn !== (box.dataset.drawn ?? "")) {
    box.dataset.drawn = drawn;
    box.hidden = !question;
    // It comes and goes under a finger that is tapping.
    rest(keeper.root);
    if (question) draw(keeper, box, question);
  }
  return Boolean(question);
}

/** @param {Keeper} keeper @param {HTMLElement} box @param {Question} question */
function draw({ rules }, box, { why, here, theirs, mine, stored }) {
  find(box, "[data-why]", HTMLElement).textContent = why;
  const shared = alike(here.moves, theirs.moves);
  const sides = [
    { game: { ...theirs, moves: here.moves, status: undefined }, answers: mine },
    { game: theirs, answers: stored },
  ];
  for (const [index, side] of findAll(box, "[data-difference]", HTMLElement).entries()) {
    const { game, answers } = sides[index];
    const own = game.moves.slice(shared);
    const sheet = findAll(box, ".sheet", HTMLElement)[index];
    sheet.className = `sheet ${game.setup.kind}`;
    const how = { status: game.status, unsent: own.length };
    sheet.innerHTML = positionOf(rules, game.setup, game.moves).sheet(how);
    const lines = game.setup.players.flatMap(({ name }, seat) => {
      const made = own.filter((move) => move.seat === seat).map(({ notation }) => notation);
      return made.length ? [`${name}: ${made.join(" ")}`] : [];
    });
    find(side, "ul", HTMLElement).replaceChildren(
      ...(lines.length ? lines : [say("No further moves", "더 입력된 기록 없음")]).map((line) =>
        element("li", {}, line),
      ),
    );
    find(side, ".answers", HTMLElement).replaceChildren(
      ...answers.map(({ text, act }) => element("button", { type: "button", onclick: act }, text)),
    );
  }
  box.focus();
}

/** @param {Keeper} keeper @returns {Question | undefined} */
function ownQuestion(keeper) {
  const { copy, rules } = keeper;
  if (!copy.question) return undefined;
  const { theirs, refusal } = copy.question;
  /** @param {import("./moves.js").Entry[]} moves */
  const settle = (moves) => {
    change(copy.id, (now) => ({ ...now, stored: theirs, moves, question: undefined }));
    sync(copy.id);
  };
  const replaces = !isCalledOff(theirs) && theirs.moves.length - alike(theirs.moves, copy.moves) <= theirs.undoable;
  const both = replaces && theirs.outOfTurn && !refusal && sideBySide(copy.stored.moves, copy.moves, theirs.moves);

  /** @type {Answer[]} */
  const mine = [];
  if (refusal) mine.push({ text: say("Try again", "다시 보내기"), act: () => settle(copy.moves) });
  else if (replaces) mine.push({ text: say("This one is right", "이쪽이 맞습니다"), act: () => settle(copy.moves) });
  if (both && positionOf(rules, theirs.setup, both).moves.length === both.length) {
    mine.push({ text: say("Both are right", "둘 다 맞습니다"), act: () => settle(both) });
  }
  // Two scorers may have begun different games as the same rematch.
  if (copy.moves.length && (refusal || !replaces || (copy.follows && !copy.stored.moves.length))) {
    const fixture = isCalledOff(theirs) ? theirs.fixture : null;
    mine.push({
      text: fixture ? say("Enter it again", "다시 입력하기") : say("Keep it as a separate game", "별도 게임으로 저장"),
      act: () => keepApart(keeper, theirs, fixture, () => settle(theirs.moves)),
    });
  }
  const drop = say("Drop the unsent moves", "보내지 않은 기록 버리기");
  const stored = {
    text: replaces && !refusal ? say("The stored one is right", "저장된 쪽이 맞습니다") : drop,
    act: () =>
      mayDrop(copy.moves.length - alike(theirs.moves, copy.moves)) &&
      (copy.start ? abandonStart(keeper) : settle(theirs.moves)),
  };
  return { why: whyAsked(theirs, refusal, replaces), here: copy, theirs, mine, stored: [stored] };
}

/** A visit or two can be entered again from memory, and more cannot. @param {number} moves */
function mayDrop(moves) {
  const question = say(
    `Drop the ${moves} moves entered here for good?`,
    `여기서 입력한 기록 ${moves}개를 버릴까요? 되돌릴 수 없습니다.`,
  );
  return moves <= FEW || confirm(question);
}

/** @param {Stored} theirs @param {string | undefined} refusal @param {boolean} replaces */
function whyAsked({ status }, refusal, replaces) {
  if (refusal) return sentence(`${say("not stored", "저장되지 않음")}: ${refusal}`);
  if (status === "void") return say("This game was voided meanwhile.", "그사이 이 게임이 무효가 되었습니다.");
  if (status === "abandoned") return say("This game was abandoned meanwhile.", "그사이 이 게임이 중단되었습니다.");
  return replaces
    ? say("Someone else has kept score meanwhile, and the sheets differ.", "그사이 다른 곳에서 다르게 입력했습니다.")
    : say(
        "The stored sheet differs, and only a dispute can change it now.",
        "저장된 점수표가 다릅니다. 이제는 이의를 제기해야만 고칠 수 있습니다.",
      );
}

/** @param {Keeper} keeper @param {Stored} theirs @param {Stored["fixture"]} fixture @param {() => void} giveWay */
function keepApart(keeper, theirs, fixture, giveWay) {
  const { copy } = keeper;
  if (copy.start) {
    const stored = { ...theirs, fixture: null, next: [] };
    save({ ...copy, stored, start: newKey(), follows: undefined, question: undefined });
    return keeper.show(copy);
  }
  const given = { playedAt: copy.stored.playedAt, fixture, next: fixture ? theirs.next : [] };
  const apart = { ...begun(theirs, given), moves: copy.moves };
  save(apart);
  keeper.open(apart);
  giveWay();
}

/** @param {Keeper} keeper */
function abandonStart(keeper) {
  const { copy } = keeper;
  const before = copyOf(copy.follows ?? "") ?? myCopies().find(({ id }) => id !== copy.id);
  if (before) keeper.open(before);
  discard(copy);
  keeper.update();
}

/** Whoever was signed in before has left moves in this game. @param {Keeper} keeper @param {Copy[]} all @returns {Question | undefined} */
function othersQuestion(keeper, all) {
  const { copy } = keeper;
  const theirs = copy.stored;
  const other = all.find(
    (one) => one.by !== copy.by && one.stored.setup.id === theirs.setup.id && unsent(one) && !left.has(one.by + one.id),
  );
  if (!other || !isSettled(copy)) return undefined;
  const adopt = () => {
    // A write of theirs that did arrive is among the stored moves, and merges.
    save(meeting({ ...copy, stored: other.stored, moves: other.moves }, theirs));
    discard(other);
    keeper.show(copy);
  };
  const leave = () => {
    left.add(other.by + other.id);
    keeper.update();
  };
  return {
    why: say(
      "Someone who was signed in here before has left moves of this game unsent.",
      "이 기기에 앞서 로그인했던 사람이 이 게임의 기록을 보내지 못했습니다.",
    ),
    here: other,
    theirs,
    mine: [{ text: say("Send them in my name", "내 이름으로 보내기"), act: adopt }],
    stored: [{ text: say("Leave them for that person", "그 사람이 보내도록 두기"), act: leave }],
  };
}
