/** What every module needs of the page it is on. */
import { byLabel } from "./wording.js";

/**
 * @param {string} en
 * @param {string} ko
 */
export function say(en, ko) {
  return document.documentElement.lang === "ko" ? ko : en;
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
 * Shows why something failed, in the alert that belongs to it. Nothing clears it.
 * @param {ParentNode} root
 * @param {unknown} [failure]
 */
export function complain(root, failure) {
  const text = failure instanceof Error ? failure.message : String(failure ?? "");
  write(find(root, ".alert", HTMLElement), sentence(byLabel(text, root)));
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

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((wake) => setTimeout(wake, ms));
}

/** Whether a key is Enter, and not an input method's way of finishing a syllable. @param {KeyboardEvent} event */
export function isEnter(event) {
  return event.key === "Enter" && !event.isComposing;
}
