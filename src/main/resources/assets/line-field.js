/**
 * A text field that gives up a line at a time, without getting in an input method's way. It is read on "input", and
 * written only to empty it, never during composition.
 */

/** Android's keyboards keep a word open through Enter. After this long, it is closed for them. */
const COMPOSITION_PATIENCE_MS = 120;

/**
 * @param {HTMLFormElement} form
 * @param {HTMLInputElement} field
 * @param {(value: string, paste: boolean) => void} onInput
 * @param {(value: string) => void} onLine
 * @param {(typed: string) => boolean} spaceEnds whether Space after this ends the line, as it does a word
 */
export function readLines(form, field, onInput, onLine, spaceEnds) {
  let composing = false;
  let wanted = false;
  const endsHere = () => spaceEnds(field.value.trimEnd());

  // Leaving a field makes an input method finish what it holds. iOS would otherwise carry it into the next line.
  function refocus() {
    field.blur();
    field.focus({ preventScroll: true });
  }

  function submitIfReady() {
    if (!wanted || composing) return;
    wanted = false;
    // One press of Enter can arrive twice, and the second finds the field empty.
    if (!field.value) return;
    const value = endsHere() ? field.value.trimEnd() : field.value;
    field.value = "";
    refocus();
    onLine(value);
  }

  function want() {
    wanted = true;
    submitIfReady();
    setTimeout(() => wanted && composing && refocus(), COMPOSITION_PATIENCE_MS);
  }

  field.addEventListener("compositionstart", () => {
    composing = true;
  });
  field.addEventListener("compositionend", () => {
    composing = false;
    // Some browsers send the syllable's last "input" after this.
    setTimeout(submitIfReady);
  });
  // Space is read from the field and not from its key, which an input method or a phone's keyboard keeps to itself.
  field.addEventListener("input", (event) => {
    if (endsHere() && !composing && !field.value.trim()) field.value = "";
    const ended = endsHere() && /\S\s$/.test(field.value);
    onInput(
      ended ? field.value.trimEnd() : field.value,
      event instanceof InputEvent && /Paste|Drop/.test(event.inputType),
    );
    if (ended) want();
  });
  // Safari ends the composition first, and then sends Enter with keyCode 229, which submits no form.
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.code !== "Enter") return;
    if (!event.isComposing) event.preventDefault();
    want();
  });
  // Android sends no key codes, and submits the form.
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    want();
  });
}

/**
 * Whether a space after what is typed is the one at which a long text's line was broken. A slip can mislead any one of
 * the three signs, so two decide. The terminal has the same rule, in LineBreaks.
 * @param {string} target
 * @param {string} typed
 */
export function isAtTheEnd(target, typed) {
  const lastWord = target.lastIndexOf(" ") + 1;
  const signs = [
    typed.length > lastWord,
    typed.split(/ +/).length >= target.split(" ").length,
    typed.endsWith(target.slice(lastWord)),
  ];
  return signs.filter(Boolean).length >= 2;
}
