/** Lists of players as people type or paste them, which the server reads. */
import { call } from "./api.js";

/**
 * @typedef {{name: string, team: string | null, tag: string | null, average: number | null, handicap: number | null,
 *   guest: boolean}} Person
 */

/**
 * @param {string} text
 * @param {"roster" | "meet" | "knockout" | "league"} purpose
 * @param {boolean} averaged whether numbers after a name mean anything
 */
export async function peopleIn(text, purpose, averaged) {
  /** @type {{lines: {people: Person[]}[]}} */
  const { lines } = await call("POST", "/groups/pasted", { text, purpose, averaged });
  return lines.flatMap((line) => line.people);
}

/**
 * One entrant's players, as the API takes them.
 * @param {string} text
 * @param {{name: string, tag?: string}[]} known what the lines do not show is kept from these
 */
export async function rosterOf(text, known) {
  return (await peopleIn(text, "roster", false)).map(({ name, average, handicap, guest }) => ({
    name,
    average: average ?? undefined,
    handicap: handicap ?? undefined,
    guest,
    tag: known.find((player) => player.name === name)?.tag,
  }));
}
