/** Merges a mistyped player into another, having first shown the games that would then count twice. */

import { call, findPlayers } from "./api.js";
import { button, gameLink, list } from "./import-report.js";
import { complain, element, find, say } from "./page.js";

/** @typedef {import("./api.js").Player} Player */
/** @typedef {{game: string, kept: string, date: string, score: number}} Twin */

/**
 * Settles once they are merged, or with false if the user thinks better of it.
 * @param {HTMLElement} holder where to ask
 * @param {Player} mistyped
 * @param {string} into a name
 * @param {string} [warning]
 * @returns {Promise<Player | false>}
 */
export async function merge(holder, mistyped, into, warning = "") {
  const [meant] = await findPlayers("name", into);
  if (!meant) throw new Error(say("there is no player of that name", "그런 이름의 선수가 없습니다"));
  /** @type {{items: Twin[]}} */
  const { items } = await call("GET", `/players/${mistyped.id}/twins?into=${meant.id}`);
  const question = `${say(
    `Merge ${mistyped.name} into ${meant.name}? This cannot be undone.`,
    `${mistyped.name} 선수를 ${meant.name} 선수로 합칠까요? 되돌릴 수 없습니다.`,
  )} ${warning}`;
  const answer = items.length ? await askAbout(items, question, holder) : confirm(question) && "keep";
  return answer && call("POST", `/players/${mistyped.id}/merge`, { into: meant.id, voidTwins: answer === "void" });
}

/**
 * @param {Twin[]} twins
 * @param {string} question
 * @param {HTMLElement} holder
 * @returns {Promise<"void" | "keep" | false>}
 */
function askAbout(twins, question, holder) {
  return new Promise((settle) => {
    /** @param {"void" | "keep" | false} answer */
    const answering = (answer) => () => {
      holder.replaceChildren();
      settle(answer);
    };
    const voiding = button(say("Merge, and void the repeats", "합치고 겹치는 게임 무효"), answering("void"));
    voiding.className = "primary";
    holder.replaceChildren(
      element(
        "section",
        { className: "confirm twins" },
        element("h3", {}, `${say("Games that would count twice", "두 번 계산될 게임")} (${twins.length})`),
        list(
          twins.map((twin) => [
            `${twin.date} · ${twin.score}: `,
            gameLink(twin.game, say("the repeat", "겹치는 게임")),
            " · ",
            gameLink(twin.kept, say("the one that stays", "남는 게임")),
          ]),
        ),
        element("p", {}, question),
        element(
          "div",
          { className: "inline" },
          voiding,
          button(say("Merge, and keep both", "합치고 둘 다 두기"), answering("keep")),
          button(say("Cancel", "취소"), answering(false)),
        ),
      ),
    );
    voiding.focus();
  });
}

/** @param {HTMLFormElement} form */
export default function merging(form) {
  const { player: id = "", name = "", warning } = form.dataset;
  const holder = find(form, "[data-twins]", HTMLElement);
  form.oninput = () => holder.replaceChildren();
  form.onsubmit = async (event) => {
    event.preventDefault();
    complain(form);
    try {
      const meant = await merge(holder, { id, name }, find(form, "[name=into]", HTMLInputElement).value, warning);
      if (meant) location.assign(`/players/${meant.id}`);
    } catch (failure) {
      complain(form, failure);
    }
  };
}
