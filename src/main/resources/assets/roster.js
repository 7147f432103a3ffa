/** Reads a list of players as people type it, or paste it from a spreadsheet or a chat. */

/** @typedef {{words: string[], average: string, handicap: string, guest: boolean, indented: boolean}} Listed */

const HEADER = /^(no\.?|#|번호|순번|team|팀|팀명|name|player|bowler|이름|성명|선수)$/i;
const GUEST = /^\(?(guest|게스트)\)?$/i;
const GUEST_AFTER_NAME = / *\((guest|게스트)\)/i;
const FIGURE = /^[+-]?\d+(\.\d+)?$/;

/**
 * A line has words, and then an average and a handicap. A header, and a number before a name, are left out.
 * @param {string} text
 * @param {boolean} averaged whether numbers after a name mean anything
 * @returns {Listed[]}
 */
export function linesOf(text, averaged) {
  return text.split(/\r?\n/).flatMap((line) => {
    const plain = line.replace(/^ *\d{1,3}[.)] +/, "").replace(GUEST_AFTER_NAME, "");
    const split =
      /[\t,]/.test(plain) || !averaged ? plain : plain.replace(/ +([+-]?\d{2,3})(?: +([+-]?\d+))? *$/, "\t$1\t$2");
    const cells = split.split(split.includes("\t") ? "\t" : ",").map((cell) => cell.trim());
    const isWord = (/** @type {string} */ cell) => cell !== "" && !FIGURE.test(cell) && !GUEST.test(cell);
    const words = cells.filter(isWord);
    if (
      !words.length ||
      (HEADER.test(words[0]) && cells.every((cell) => !FIGURE.test(cell)) && (words.length > 1 || !averaged))
    )
      return [];
    const figures = cells.slice(cells.lastIndexOf(words[words.length - 1]) + 1);
    const [average = "", handicap = ""] = figures.map((cell) =>
      FIGURE.test(cell) ? String(Math.trunc(Number(cell))) : "",
    );
    return [
      {
        words,
        average,
        handicap,
        guest: GUEST_AFTER_NAME.test(line) || cells.some((cell) => GUEST.test(cell)),
        indented: cells[0] === "",
      },
    ];
  });
}

/**
 * One entrant's players, as the API takes them.
 * @param {string} text
 * @param {{name: string, tag?: string}[]} known what the lines do not show is kept from these
 */
export function rosterOf(text, known) {
  return linesOf(text, false).map(({ words, average, handicap, guest }) => {
    const name = words.join(", ");
    const was = known.find((player) => player.name === name);
    return {
      name,
      average: figure(average),
      handicap: figure(handicap),
      guest,
      tag: was?.tag,
    };
  });
}

/** @param {string | undefined} text */
export function figure(text) {
  return text?.trim() ? Number(text) : undefined;
}
