/** What every module needs of the page it is on. */

/**
 * A piece of a refusal's detail: plain text, a field, a seat, or an aside for programs.
 * @typedef {{text: string, field?: string, seat?: number, aside?: boolean}} Part
 */

/**
 * @param {string} en
 * @param {string} ko
 */
export function say(en, ko) {
  return document.documentElement.lang === "ko" ? ko : en;
}

/** Each Korean particle as it is written after a value, and its forms after a consonant, a vowel and ㄹ. */
const PARTICLES = [
  ["이(가)", "이", "가", "이"],
  ["을(를)", "을", "를", "을"],
  ["은(는)", "은", "는", "은"],
  ["과(와)", "과", "와", "과"],
  ["와(과)", "과", "와", "과"],
  ["(으)로", "으로", "로", "로"],
];

/**
 * Joins two pieces of a sentence, choosing the form of a particle that begins the second, as Particles.java does.
 * @param {string} text
 * @param {string} next
 */
export function attach(text, next) {
  const forms = PARTICLES.find(([both]) => next.startsWith(both));
  const last = forms && /([가-힣0-9])["”]*$/.exec(text)?.[1];
  if (!forms || !last) return text + next;
  const syllable = "영일이삼사오육칠팔구"[Number(last)] ?? last;
  const ending = (syllable.charCodeAt(0) - "가".charCodeAt(0)) % 28;
  const [both, afterConsonant, afterVowel, afterRieul] = forms;
  return text + next.replace(both, ending === 0 ? afterVowel : ending === 8 ? afterRieul : afterConsonant);
}

/**
 * The element that the page's template promises.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T}
 */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`no ${selector} on this page`);
  return found;
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} type
 * @returns {T[]}
 */
export function findAll(root, selector, type) {
  return [...root.querySelectorAll(selector)].flatMap((found) => (found instanceof type ? [found] : []));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function element(tag, properties, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Whether it worked. Browsers keep the newer way to the clipboard from plain HTTP on a club's network.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export function copy(field) {
  field.select();
  return document.execCommand("copy");
}

/**
 * Shows why something failed, in the alert that belongs to it. Nothing clears it.
 * @param {ParentNode} root
 * @param {unknown} [failure]
 */
export function complain(root, failure) {
  const { message = String(failure ?? ""), parts } = /** @type {{message?: string, parts?: Part[]}} */ (failure ?? {});
  write(find(root, ".alert", HTMLElement), sentence(parts ? worded(parts, root, []) : message));
}

/**
 * A refusal in the page's words, with a field's label and a seat's player.
 * @param {Part[]} parts
 * @param {ParentNode} form
 * @param {string[]} names by seat
 */
export function worded(parts, form, names) {
  return parts
    .map(({ text, field, seat, aside }) => {
      if (aside) return "";
      if (seat !== undefined && names.length) return names[seat] ?? say("such player", "그런 선수");
      return (field && labelOf(field, form)) || text;
    })
    .reduce(attach, "");
}

/** A rule is named without the object that holds it. @param {string} field @param {ParentNode} form */
function labelOf(field, form) {
  const input = [...form.querySelectorAll("label [name]")].find((one) =>
    [field, `rules.${field}`].includes(one.getAttribute("name") ?? ""),
  );
  const label = input?.closest("label")?.firstChild?.textContent?.trim();
  return label && `“${label}”`;
}

/** The API's details are written to follow a colon. On a page they stand alone. @param {string} detail */
export function sentence(detail) {
  return detail && `${detail[0].toUpperCase()}${detail.slice(1)}.`;
}

/** Leaves the same text alone, which a screen reader would say again. @param {Element} element @param {string} text */
export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string} text about the whole page; empty to take it away */
export function notice(text) {
  write(find(document, "#notice", HTMLElement), text);
}

/** For a read that needed a sign-in. On a shared page, the server then says that it is shared no more. */
export function leaveIfWithdrawn() {
  if (new URLSearchParams(location.search).has("share")) location.reload();
}

const REST_MS = 400;

/** Takes no taps for a moment, after something else has come under a finger. @param {HTMLElement} part */
export function rest(part) {
  part.classList.add("resting");
  setTimeout(() => part.classList.remove("resting"), REST_MS);
}

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((wake) => setTimeout(wake, ms));
}

/** Whether a key is Enter, and not an input method's way of finishing a syllable. @param {KeyboardEvent} event */
export function isEnter(event) {
  return event.key === "Enter" && !event.isComposing;
}
