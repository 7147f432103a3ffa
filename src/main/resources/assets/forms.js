/** A form's fields as the JSON that the API takes. A name such as "rules.points.game" or "players.0" is a path into it. */
import { findPlayers, Refusal } from "./api.js";
import { change, whatIf } from "./changes.js";
import { say } from "./page.js";
import { rosterOf } from "./roster.js";

/** @typedef {Record<string, unknown>} Body */

/**
 * Undefined for a field that says nothing.
 * @param {HTMLInputElement} field
 * @returns {Promise<unknown>}
 */
async function jsonOf(field) {
  const { dataset, value } = field;
  if (field.type === "checkbox") return field.checked ? ("item" in dataset ? value : true) : undefined;
  if ("number" in dataset) return value ? Number(value) : undefined;
  if ("numbers" in dataset) return value.match(/\d+/g)?.map(Number);
  if ("commas" in dataset) return value.match(/[^,\s][^,]*/g) ?? undefined;
  if ("json" in dataset) return JSON.parse(value);
  if (dataset.roster) return rosterOf(field);
  if ("optional" in dataset || field.name.startsWith("options.")) return value.trim() || undefined;
  if (!("playerId" in dataset)) return value;
  const [player] = await findPlayers("name", value);
  if (!player) throw new Refusal(404, say("there is no player of that name", "그런 이름의 선수가 없습니다"));
  return player.id;
}

/**
 * @param {Body} body
 * @param {string[]} path
 * @param {unknown} value
 */
function put(body, [name, ...rest], value) {
  if (!rest.length) {
    body[name] = value;
    return;
  }
  body[name] = body[name] ?? (/^\d+$/.test(rest[0]) ? [] : {});
  put(/** @type {Body} */ (body[name]), rest, value);
}

/** The values of the ticked boxes of one name; undefined for none. @param {HTMLInputElement[]} fields @param {string} name */
function tickedIn(fields, name) {
  const values = fields.filter((field) => field.name === name && field.checked).map((field) => field.value);
  return values.length ? values : undefined;
}

/**
 * Undefined for a form without fields.
 * @param {HTMLFormElement} form
 * @param {Element | null} pressed the one of its buttons that counts as a field
 */
async function bodyOf(form, pressed) {
  const fields = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll("[name]:not([data-in-path])")]);
  /** @type {Body} */
  const body = {};
  for (const field of fields.filter((one) => !one.matches("button") || one === pressed)) {
    const { name, dataset } = field;
    const value = "ticked" in dataset ? tickedIn(fields, name) : await jsonOf(field);
    const list = /** @type {unknown[]} */ (body[name] ?? []);
    if ("item" in dataset) {
      body[name] = value === undefined ? list : [...list, value];
    } else if (value !== undefined) {
      put(body, name.split("."), value);
    }
  }
  // Of the object that data-only-changed names, a part whose fields were all left alone is not sent.
  const partial = form.dataset.onlyChanged;
  const parts = /** @type {Body} */ ((partial && body[partial]) || {});
  const untouched = Object.keys(parts).filter((part) =>
    fields.every((field) => !`${field.name}.`.startsWith(`${partial}.${part}.`) || field.value === field.defaultValue),
  );
  // With none changed, the wish is for the same rules from another round.
  if (untouched.length < Object.keys(parts).length) for (const part of untouched) delete parts[part];
  return fields.length ? body : undefined;
}

/**
 * Sends a form. One with data-grave is shown first, and a reason is asked for there. A button with data-what-if only
 * shows what would come of it from the first round on.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} pressed
 * @param {string} method
 * @param {string} path
 * @returns {Promise<Record<string, string> | undefined>} undefined where nothing was stored
 */
export async function submit(form, pressed, method, path) {
  const body = await bodyOf(form, pressed);
  if (pressed?.hasAttribute("data-what-if")) return whatIf(method, path, { ...body, fromRound: 1 });
  const headers = { "Idempotency-Key": form.dataset.key ?? "" };
  return change(method, path, body, headers, "grave" in form.dataset || undefined);
}
