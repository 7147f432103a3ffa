/** One entrant's players, typed or pasted into a form's box. */
import { find, say } from "./page.js";
import { preview } from "./pasted.js";

/** @typedef {{name: string, average?: number, handicap?: number, guest?: boolean, captain?: boolean}} Before */

/** @type {WeakMap<Element, () => Promise<object[]>>} */
const readers = new WeakMap();

/** @param {HTMLElement} root */
export default function roster(root) {
  const box = find(root, "textarea", HTMLTextAreaElement);
  /** @type {{averaged: boolean, listed: string[], before: Before[]}} */
  const setting = JSON.parse(box.dataset.roster ?? "");
  const list = preview(box, find(root, ".pasted", HTMLElement), () => ({ purpose: "roster", ...setting }));

  /** What is left out stays as the competition knows it, and a null removes it. @param {import("./pasted.js").Person} one */
  function changesOf(one) {
    const was = setting.before.find(({ name }) => name.toLowerCase() === one.name.toLowerCase());
    return {
      name: one.name,
      average: setting.averaged && one.average !== (was?.average ?? null) ? one.average : undefined,
      handicap: setting.averaged && one.handicap !== (was?.handicap ?? null) ? one.handicap : undefined,
      guest: one.guest !== (was?.guest ?? false) ? one.guest || null : undefined,
      captain: one.captain !== (was?.captain ?? false) ? one.captain || null : undefined,
      tag: one.tag ?? undefined,
    };
  }

  readers.set(box, async () => {
    const people = await list.people();
    // With nothing edited, the wish is for the same figures from an earlier round.
    return box.value === box.defaultValue ? setting.before : people.map(changesOf);
  });
}

/** The players, as the API takes them. @param {Element} box */
export function rosterOf(box) {
  const read = readers.get(box);
  if (!read) throw new Error(say("the page is still loading; try again", "화면을 불러오는 중입니다. 다시 시도하세요"));
  return read();
}
