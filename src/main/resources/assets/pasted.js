/** Shows, under a box of people, how the server reads each line, and asks what a line leaves open. */
import { call } from "./api.js";
import { element, say, sentence } from "./page.js";

/**
 * @typedef {{name: string, team: string | null, tag: string | null, average: number | null, handicap: number | null,
 *   guest: boolean, captain: boolean, known: boolean}} Person
 * @typedef {{id: string, topic: string, text: string, choices: string[], answer: number | null}} Question
 * @typedef {{text: string, heading: boolean, people: Person[], questions: Question[]}} Line
 * @typedef {{purpose: string, averaged: boolean, listed: string[], before?: object[]}} Setting
 */

const PAUSE_MS = 250;

/** @param {Person} one */
function shown(one) {
  const marks = [
    one.team && say(`team ${one.team}`, `팀: ${one.team}`),
    one.average !== null && say(`average ${one.average}`, `에버 ${one.average}`),
    one.handicap !== null && say(`handicap ${one.handicap}`, `핸디 ${one.handicap}`),
    one.tag,
    one.guest && say("guest", "게스트"),
    one.captain && say("captain", "주장"),
    !one.known && say("new player", "새 선수"),
  ];
  return element(
    "div",
    {},
    element("b", {}, one.name),
    ...marks.flatMap((mark) => (mark ? [" ", element("span", { className: "tag" }, mark)] : [])),
  );
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {HTMLElement} view
 * @param {() => Setting} setting
 */
export function preview(box, view, setting) {
  /** @type {Record<string, number>} */
  let answers = {};
  /** @type {Question[]} */
  let open = [];
  let latest = 0;
  let timer = 0;
  let drawn = "";

  /** @param {Question} question @param {number} answer */
  function choice(question, answer) {
    return element(
      "button",
      {
        type: "button",
        id: `answer-${question.id}-${answer}`,
        onclick: () => {
          answers[question.id] = answer;
          show();
        },
      },
      question.choices[answer],
    );
  }

  /** @param {Question} question */
  function asked(question) {
    const { answer, topic } = question;
    const buttons = question.choices.map((_, index) => choice(question, index));
    for (const [index, button] of buttons.entries()) button.setAttribute("aria-pressed", String(index === answer));
    const alike = open.filter((other) => other.topic === topic);
    if (answer !== null && alike.length) {
      const onclick = () => {
        for (const other of alike) answers[other.id] = answer;
        show();
      };
      const text = say(`Likewise for ${alike.length} more`, `나머지 ${alike.length}개도 같게`);
      buttons.push(element("button", { type: "button", className: "quiet", onclick }, text));
    }
    const className = answer === null ? "asked confirm" : "asked";
    return element("fieldset", { className }, element("legend", {}, question.text), ...buttons);
  }

  /** @param {Line} line */
  function row(line) {
    const nobody = line.heading ? say("a heading", "팀 이름이나 제목") : say("left out", "넣지 않음");
    return element(
      "li",
      {},
      element("div", { className: "muted small" }, line.text),
      ...(line.people.length ? line.people.map(shown) : [element("i", {}, nobody)]),
      ...line.questions.map(asked),
    );
  }

  async function read() {
    clearTimeout(timer);
    const turn = ++latest;
    /** @type {{lines: Line[]}} */
    const { lines } = box.value.trim()
      ? await call("POST", "/groups/pasted", { text: box.value, ...setting(), answers })
      : { lines: [] };
    // Drawing the same again would take a button from under a finger.
    if (turn === latest && drawn !== JSON.stringify(lines)) {
      drawn = JSON.stringify(lines);
      const focused = view.contains(document.activeElement) ? document.activeElement?.id : "";
      open = lines.flatMap((line) => line.questions).filter((question) => question.answer === null);
      view.replaceChildren(...(lines.length ? [element("ol", {}, ...lines.map(row))] : []));
      if (focused) document.getElementById(focused)?.focus();
    }
    return lines;
  }

  function show() {
    return read().catch((failure) => {
      drawn = "";
      view.replaceChildren(element("p", { className: "confirm" }, sentence(failure.message)));
    });
  }

  function pause() {
    clearTimeout(timer);
    timer = setTimeout(show, PAUSE_MS);
  }

  box.addEventListener("input", pause);
  return {
    show,
    /** Fails while a question is open. */
    async people() {
      const lines = await read();
      const unclear = lines.find((line) => line.questions.some((question) => question.answer === null));
      if (!unclear) return lines.flatMap((line) => line.people);
      /** @type {HTMLElement | null} */ (view.querySelector(".confirm button"))?.focus();
      throw new Error(say(`answer the question about “${unclear.text}”`, `“${unclear.text}” 줄의 질문에 답해 주세요`));
    },
    clear() {
      box.value = "";
      answers = {};
      return show();
    },
  };
}
