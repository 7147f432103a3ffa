/** Where a file is not UTF-8, shows its names in each character set that fits, for the user to know their own. */

import { button } from "./import-report.js";
import { element, say } from "./page.js";

const REMEMBERED = "import.encoding";
const SAMPLE_BYTES = 4000;
const NAMES_SHOWN = 4;

/** As the server names each, as the browser does, and as people do. */
const ENCODINGS = [
  ["MS949", "euc-kr", say("Korean Excel", "한글 엑셀")],
  ["windows-1252", "windows-1252", say("Western European", "서유럽어")],
  ["windows-1250", "windows-1250", say("Central European", "중앙 유럽어")],
  ["windows-1251", "windows-1251", say("Cyrillic", "키릴 문자")],
  ["windows-31j", "shift_jis", say("Japanese", "일본어")],
  ["GB18030", "gb18030", say("Chinese, simplified", "중국어 간체")],
  ["Big5", "big5", say("Chinese, traditional", "중국어 번체")],
  ["windows-1254", "windows-1254", say("Turkish", "튀르키예어")],
];

/** @typedef {{name: string, title: string, names: string}} Reading */

/**
 * Null where the bytes do not fit.
 * @param {Uint8Array} bytes
 * @param {string} label
 * @param {boolean} cut whether they may end within a character
 */
function decoded(bytes, label, cut) {
  try {
    return new TextDecoder(label, { fatal: true }).decode(bytes, { stream: cut });
  } catch {
    return null;
  }
}

/**
 * None for UTF-8, and for what has a byte order mark or is no text, such as a workbook.
 * @param {File} file
 * @returns {Promise<Reading[]>}
 */
export async function readingsOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const marked = ["255,254", "254,255", "239,187,191"].some((mark) => `${bytes.subarray(0, 3)}`.startsWith(mark));
  if (marked || bytes.subarray(0, SAMPLE_BYTES).includes(0) || decoded(bytes, "utf-8", false) !== null) return [];
  const start =
    bytes.lastIndexOf(
      "\n".charCodeAt(0),
      bytes.findIndex((byte) => byte > 127),
    ) + 1;
  return ENCODINGS.flatMap(([name, label, title]) => {
    const lines = decoded(bytes.subarray(start, start + SAMPLE_BYTES), label, true)?.split(/[\r\n]+/);
    if (!lines) return [];
    // The first line is most often the header.
    const cells = [...lines.slice(1), lines[0]].flatMap((line) => line.split(/[,;\t"]/));
    const names = [...new Set(cells.filter((cell) => /[^ -~]/.test(cell)))].slice(0, NAMES_SHOWN);
    return [{ name, title, names: names.map((cell) => cell.trim().slice(0, 20)).join(", ") }];
  });
}

/**
 * The one that was chosen last, if this file fits it too.
 * @param {Reading[]} readings
 */
export function remembered(readings) {
  return readings.find(({ name }) => name === localStorage.getItem(REMEMBERED))?.name ?? "";
}

/**
 * @param {Reading[]} readings
 * @param {string} chosen
 * @param {(name: string) => void} choose
 */
export function drawEncodings(readings, chosen, choose) {
  if (!readings.length) return [];
  const choices = readings.map(({ name, title, names }) => {
    const choice = button("", () => {
      localStorage.setItem(REMEMBERED, name);
      choose(name);
    });
    choice.append(title, " ", element("span", {}, names));
    choice.setAttribute("aria-pressed", String(name === chosen));
    return choice;
  });
  const current = choices[readings.findIndex(({ name }) => name === chosen)];
  const others = choices.filter((choice) => choice !== current);
  const parts = current
    ? [
        element(
          "h3",
          {},
          say(
            "This file is not UTF-8. Check that its names read rightly",
            "UTF-8 파일이 아닙니다. 이름이 맞게 보이는지 확인하세요",
          ),
        ),
        current,
        element("details", {}, element("summary", {}, say("They are garbled", "이름이 깨져 보입니다")), ...others),
      ]
    : [
        element(
          "h3",
          {},
          say(
            "This file is not UTF-8. In which do its names read rightly?",
            "UTF-8 파일이 아닙니다. 이름이 맞게 보이는 것을 고르세요",
          ),
        ),
        ...others,
        element(
          "p",
          {},
          say("If in none, save it as xlsx or as CSV UTF-8.", "맞는 것이 없으면 xlsx나 CSV UTF-8로 저장하세요."),
        ),
      ];
  return [element("section", { className: "confirm encodings" }, ...parts)];
}
