/**
 * A browser keeps unsent moves by address, and a laptop that changes network gets a new one. The pad at the old address
 * opens a page at the new one, with its copies after the #. They also stay where they were: sending them twice stores
 * nothing twice.
 */
import { allCopies, discard, isSettled, myCopies, save, unsent } from "./copies.js";
import { complain, element, find, say } from "./page.js";

/** @typedef {import("./copies.js").Copy} Copy */

const NUMBERS = "\\d{1,3}(\\.\\d{1,3}){3}";

/** Only an address in numbers changes with the network. */
export const mayChange = new RegExp(`^(?!127\\.)${NUMBERS}$`).test(location.hostname);

/** In a new tab, since this one cannot be opened again if the address is mistyped. */
export function askForNewAddress() {
  const field = element("input", {
    required: true,
    pattern: `\\s*(http://)?${NUMBERS}(:\\d{1,5})?/?\\s*`,
    placeholder: location.host,
    inputMode: "url",
  });
  const why = say(
    "If the club's computer has changed network, its Admin page shows a new address under Phones.",
    "클럽 컴퓨터의 네트워크가 바뀌었다면, 관리 화면의 ‘휴대폰’에 새 주소가 나옵니다.",
  );
  const cancel = element("button", { type: "button" }, say("Cancel", "취소"));
  const form = element(
    "form",
    { className: "card new-address" },
    element("p", {}, why),
    element("label", {}, say("New address", "새 주소"), field),
    element(
      "p",
      { className: "actions" },
      element("button", { className: "primary" }, say("Take the moves there", "기록 가져가기")),
      cancel,
    ),
  );
  cancel.onclick = () => form.remove();
  form.onsubmit = (event) => {
    event.preventDefault();
    const [host, port = location.port || "80"] = field.value.replace(/\s|http:|\//g, "").split(":");
    const mine = myCopies();
    const needed = mine.filter((copy) => !isSettled(copy) || mine.some((one) => one.start && one.follows === copy.id));
    open(`http://${host}:${port}/new-address#${encodeURIComponent(JSON.stringify(needed))}`, "_blank", "noopener");
    form.remove();
  };
  document.querySelector(".new-address")?.remove();
  document.body.append(form);
  field.focus();
}

/** Anyone can write such a link, so whatever becomes part of a request's address has to be a plain id. @param {Copy} copy */
function isSound({ id, by, page, stored, question }) {
  const games = question ? [stored, question.theirs] : [stored];
  const ids = games.flatMap(({ setup, fixture, next }) => [
    setup.id,
    ...[setup, ...next.map((offer) => offer.setup)].flatMap(({ players }) => players.map((one) => one.id)),
    ...next.flatMap(({ choices }) => choices.flat().map((one) => one.id)),
    ...(fixture ? [fixture.id, fixture.fixture] : []),
  ]);
  return [id, by, ...ids].every((one) => /^\w[\w.-]*$/.test(one)) && /^\/games\/[\w-]+(\?then=[\w-]+)?$/.test(page);
}

/** Empty unless all are sound. @returns {Copy[]} */
function brought() {
  try {
    /** @type {Copy[]} */
    const copies = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    return copies.every((copy) => isSound(copy) && unsent(copy) >= 0) ? copies : [];
  } catch {
    return [];
  }
}

/** @param {HTMLElement} root */
export default function newAddress(root) {
  const copies = brought();
  const button = find(root, "button", HTMLButtonElement);
  button.hidden = !copies.length;
  if (!copies.length) return complain(root, say("this link holds no moves", "이 링크에는 기록이 없습니다"));
  find(root, "ul", HTMLElement).append(
    ...copies.map((copy) => {
      const names = copy.stored.setup.players.map(({ name }) => name).join(", ");
      return element("li", {}, `${names}: ${say(`${unsent(copy)} unsent`, `보내지 않은 기록 ${unsent(copy)}개`)}`);
    }),
  );
  button.onclick = () => {
    const here = allCopies().filter(({ id, by }) => copies.some((copy) => copy.id === id && copy.by === by));
    if (!here.every(isSettled)) {
      const why = say(
        "this game has unsent moves at this address too; sign in to send those, and then try again",
        "이 주소에도 이 게임의 보내지 않은 기록이 있습니다. 로그인해서 먼저 보낸 뒤 다시 시도하세요",
      );
      return complain(root, why);
    }
    for (const copy of here) discard(copy);
    for (const copy of copies) save(copy);
    location.replace(copies[0].page);
  };
}
