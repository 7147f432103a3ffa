/** Runs on every page of someone signed in: sends what is unsent, and tells of what is stuck in games that are elsewhere. */
import { allCopies, discard, isSettled, myCopies, onCopies, unsent as unsentIn } from "./copies.js";
import { forgetAllBut, install } from "./device.js";
import { discardDrafts, hasDrafts } from "./drafts.js";
import { find, findAll, say, write } from "./page.js";
import { sendAll, held as writesHeld } from "./sender.js";
import { held, syncAll } from "./sync.js";
import { announce, forget, isWaiting, onWrites, player, writes } from "./writes.js";

/** @typedef {{text: string, address?: string, copy?: string, dismiss?: () => void}} Word */

const RETRY_MS = 2000;

/** @param {HTMLElement} banner */
export default function unsent(banner) {
  function tell() {
    const word = ofCopies() ?? ofWrites() ?? ofOthers();
    banner.hidden = !word;
    if (!word) return;
    write(find(banner, "span", HTMLElement), word.text);
    const link = find(banner, "a", HTMLAnchorElement);
    Object.assign(link, { hidden: !word.address, href: word.address ?? "/" });
    link.dataset.copy = word.copy ?? "";
    Object.assign(find(banner, "button", HTMLButtonElement), { hidden: !word.dismiss, onclick: word.dismiss });
  }

  function retry() {
    sendAll();
    syncAll();
  }

  for (const form of findAll(document, "form[action='/sign-out']", HTMLFormElement)) form.onsubmit = signOut;
  onWrites(tell);
  onCopies(tell);
  addEventListener("online", retry);
  setInterval(retry, RETRY_MS);
  forgetAllBut(player());
  install();
  retry();
  tell();
}

/** A pad counts the moves that only wait. @returns {Word | undefined} */
function ofCopies() {
  const here = document.querySelector(".game[data-copy]");
  const elsewhere = myCopies().filter(({ id }) => id !== here?.getAttribute("data-copy"));
  const asking = elsewhere.find(({ question }) => question);
  const copy = asking ?? elsewhere.find((one) => !here && !isSettled(one) && held.has(one.id));
  // Its pad is about to take over.
  if (!copy || (!asking && location.pathname === `/games/${copy.stored.setup.id}`)) return undefined;
  const count = elsewhere.reduce((sum, one) => sum + unsentIn(one), 0);
  const text = asking
    ? say("Moves in another game were not stored, and need your answer.", "다른 게임에 확인이 필요한 기록이 있습니다.")
    : `${say("Moves waiting to be sent", "아직 보내지 못한 기록")}: ${count}`;
  const address = copy.start ? copy.page : `/games/${copy.stored.setup.id}`;
  return { text, address, copy: copy.id, dismiss: asking && (() => drop(asking)) };
}

/** For moves that nobody will send, as when their game or their player is gone. @param {import("./copies.js").Copy} copy */
function drop(copy) {
  const count = unsentIn(copy);
  if (
    !confirm(
      say(`Drop the unsent moves (${count}) for good?`, `보내지 않은 기록 ${count}개를 버릴까요? 되돌릴 수 없습니다.`),
    )
  )
    return;
  discard(copy);
  announce();
}

/** @returns {Word | undefined} */
function ofWrites() {
  const here = document.querySelector("[data-outbox]")?.getAttribute("data-outbox");
  const elsewhere = writes().filter(({ game }) => game !== here);
  const refused = elsewhere.find(({ state }) => state === "refused");
  const stuck = refused ?? elsewhere.find((one) => isWaiting(one) && writesHeld.has(one.game));
  if (!stuck) return undefined;
  const all = elsewhere.filter(({ game, state }) => game === stuck.game && state !== "stored");
  const why = refused
    ? say("Moves were not recorded:", "기록되지 않은 것이 있습니다:")
    : say("Moves are waiting to be sent:", "아직 보내지 못한 기록이 있습니다:");
  function dismiss() {
    for (const one of all) if (one.state === "refused") forget(one);
    announce();
  }
  const text = `${why} ${all.map(({ label }) => label).join(" ")}`;
  return { text, address: `/games/${stuck.game}`, dismiss: refused && dismiss };
}

/** Only on the front page, since on a shared computer it may stand for long. @returns {Word | undefined} */
function ofOthers() {
  const left = location.pathname === "/" && allCopies().find((copy) => copy.by !== player() && unsentIn(copy));
  if (!left) return undefined;
  const text = say(
    "Someone else has left unsent moves in this browser. They are sent when that person signs in here again.",
    "다른 사람이 보내지 못한 기록이 이 브라우저에 있습니다. 그 사람이 여기서 다시 로그인하면 보냅니다.",
  );
  return { text, address: left.start ? undefined : `/games/${left.stored.setup.id}`, dismiss: () => drop(left) };
}

/** @param {Event} event */
async function signOut(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const moves = say(
    "Some moves are unsent. They stay in this browser until you sign in here again.",
    "보내지 못한 기록이 있습니다. 여기서 다시 로그인할 때까지 이 브라우저에 남습니다.",
  );
  const drafts = say(
    "Scores or line-ups that you typed for a fixture are not saved, and will be discarded.",
    "경기에 입력한 점수나 출전 명단 중 저장하지 않은 것은 지워집니다.",
  );
  const warnings = [
    ...(!myCopies().every(isSettled) || writes().some(isWaiting) ? [moves] : []),
    ...(hasDrafts() ? [drafts] : []),
  ];
  if (warnings.length && !confirm([...warnings, say("Sign out?", "로그아웃할까요?")].join(" "))) return;
  discardDrafts();
  await forgetAllBut("");
  form.submit();
}
