/** The API's refusals are written for programs too. These put them in the words that are on the page. */

/**
 * Names the player where a refusal gives a seat's number, and leaves out advice that a pad cannot follow.
 * @param {string} detail
 * @param {string[]} names by seat
 */
export function byName(detail, names) {
  return detail
    .replace(/; set the option strikes=.*/, "; write each strike as X")
    .replace(/strikes=plain 또는 .*/, "스트라이크를 X로 적어 주세요")
    .replace(/ (or|또는) WIN:(SEAT|자리)/, "")
    .replace(/^there is no seat \d+ .*/, "there is no such player in this game")
    .replace(/^.*\d번 자리[가는] 없습니다.*/, "이 게임에 그런 선수는 없습니다")
    .replace(/\bseat (\d+)|(\d+)번 자리/g, (whole, en, ko) => names[Number(en ?? ko)] ?? whole);
}

/**
 * Calls a form's fields by their labels.
 * @param {string} detail
 * @param {ParentNode} form
 */
export function byLabel(detail, form) {
  /** @type {Map<string, string>} */
  const labels = new Map();
  for (const field of form.querySelectorAll("label [name]")) {
    const label = field.closest("label")?.firstChild?.textContent?.trim();
    if (label) labels.set(field.getAttribute("name")?.replace(/^(options|rules)\./, "") ?? "", `“${label}”`);
  }
  return detail
    .replace(/ ?\(([\w, ]+)\)/g, (whole, list) =>
      form.querySelector(`[name="options.${list.split(", ")[0]}"]`) ? "" : whole,
    )
    .replace(
      /^(?:option )?([a-z][\w.]*)(?= (?:must|is|has|holds|cannot) |[ 이은에])/,
      (whole, name) => labels.get(name) ?? whole,
    );
}
