/** The roster of a new competition: a row a player, ticked or pasted, which becomes the form's entrants. */
import { draftKey } from "./drafts.js";
import { complain, find, findAll, say, write } from "./page.js";
import { preview } from "./pasted.js";
import { tieBreaks } from "./tie-breaks.js";

/**
 * @typedef {{team?: string | null, name: string, average?: string, handicap?: string, guest?: boolean,
 *   captain?: boolean, tag?: string | null, dealt?: boolean}} Row
 */

const DRAFT = draftKey("competition");

/** @param {HTMLElement} form */
export default function entrants(form) {
  const table = find(form, ".roster", HTMLTableElement);
  const list = find(form, "[data-list]", HTMLTextAreaElement);
  const chips = findAll(form, ".chip", HTMLButtonElement);
  const [teamSize] = findAll(form, "[data-team-size]", HTMLInputElement);
  const knockout = form.classList.contains("knockout");
  const lines = () => [...table.tBodies[0].rows];
  const same = (/** @type {string} */ one, /** @type {string} */ other) => one.toLowerCase() === other.toLowerCase();

  const pasted = preview(list, find(form, ".pasted", HTMLElement), () => ({
    purpose: teamSize ? "league" : knockout ? "knockout" : "meet",
    averaged: form.classList.contains("averaged"),
    listed: lines()
      .map((line) => read(line).name)
      .filter(Boolean),
  }));
  let sizeChosen = false;

  /** @param {HTMLElement} line @returns {Row} */
  function read(line) {
    const fields = findAll(line, "[data-field]", HTMLInputElement);
    return Object.assign(
      { name: "", dealt: "dealt" in line.dataset },
      ...fields.map((field) => ({
        [field.dataset.field ?? ""]: field.type === "checkbox" ? field.checked : field.value.trim(),
      })),
    );
  }

  /** The first team that has room. Teams of one are called after their players. */
  function nextTeam() {
    const size = Number(teamSize?.value ?? 1);
    const teams = lines().map((line) => read(line).team);
    for (let number = 1; size > 1; number++) {
      const name = say(`Team ${number}`, `${number}팀`);
      if (teams.filter((team) => team === name).length < size) return name;
    }
    return "";
  }

  /** Those whose team nobody has named are dealt again, in teams of the new size. */
  function deal() {
    const teams = findAll(table, "[data-dealt] [data-field=team]", HTMLInputElement);
    for (const team of teams) team.value = "";
    for (const team of teams) team.value = nextTeam();
  }

  /** Until it is chosen, the size is that of most named teams, and of the smaller where that is even. */
  function followTeams() {
    const named = lines()
      .map(read)
      .flatMap((row) => (row.team && !row.dealt ? [row.team] : []));
    const sizes = [...new Set(named)].map((team) => named.filter((other) => other === team).length);
    const often = (/** @type {number} */ size) => sizes.filter((other) => other === size).length;
    const [usual] = [...sizes].sort((one, other) => often(other) - often(one) || one - other);
    if (teamSize && usual && !sizeChosen) teamSize.value = String(Math.min(usual, Number(teamSize.max)));
  }

  /** Someone who is listed already has their row filled in. @param {Row} row */
  function add(row) {
    const chip = chips.find((one) => same(one.value, row.name));
    const listed = lines().find((line) => same(read(line).name, row.name));
    const line =
      listed ??
      /** @type {HTMLElement} */ (
        find(find(form, "[data-row]", HTMLTemplateElement).content, "tr", HTMLElement).cloneNode(true)
      );
    if (row.team || !listed) line.toggleAttribute("data-dealt", row.dealt ?? !row.team);
    /** @type {Record<string, string | boolean | null | undefined>} */
    const values = {
      ...row,
      team: row.team ?? (listed ? undefined : nextTeam()),
      average: row.average || chip?.dataset.average,
      handicap: row.handicap || (listed ? undefined : chip?.dataset.handicap),
    };
    for (const field of findAll(line, "[data-field]", HTMLInputElement)) {
      const value = values[field.dataset.field ?? ""];
      if (typeof value === "boolean") field.checked = field.checked || value;
      else if (value) field.value = value;
    }
    find(line, "button", HTMLElement).onclick = () => {
      line.remove();
      update();
    };
    if (!listed) table.tBodies[0].append(line);
  }

  /** Whether the box is dealt with. It keeps its text if that cannot be read. */
  async function addList() {
    if (list.readOnly) return false;
    list.readOnly = true;
    try {
      const people = await pasted.people();
      for (const one of people) add({ ...one, average: one.average?.toString(), handicap: one.handicap?.toString() });
      followTeams();
      deal();
      await pasted.clear();
      complain(form);
      update();
      return true;
    } catch (failure) {
      complain(form, failure);
      return false;
    } finally {
      list.readOnly = false;
    }
  }

  function update() {
    const rows = lines().map(read);
    /** @type {Map<string | number, {name?: string, players: unknown[]}>} */
    const made = new Map();
    for (const [index, { team, name, average, handicap, guest, captain, tag }] of rows.entries()) {
      const entrant = made.get(team || index) ?? { name: team || undefined, players: [] };
      const player = {
        name,
        average: average ? Number(average) : undefined,
        handicap: handicap ? Number(handicap) : undefined,
        guest: guest || undefined,
        captain: captain || undefined,
        tag: tag || undefined,
      };
      const pair = knockout ? name.split(/\s*[&/]\s*/) : [];
      entrant.players.push(...(pair.length > 1 ? pair : [player]));
      made.set(team || index, entrant);
    }
    find(form, "[name=entrants]", HTMLInputElement).value = JSON.stringify([...made.values()]);
    table.hidden = !rows.length;
    for (const chip of chips) chip.setAttribute("aria-pressed", String(rows.some((row) => same(row.name, chip.value))));
    const count = teamSize
      ? say(`${made.size} teams, ${rows.length} players`, `${made.size}팀, ${rows.length}명`)
      : say(`${rows.length} entered`, `${rows.length}명 참가`);
    write(find(form, "[data-count]", HTMLElement), count);
  }

  for (const chip of chips) {
    chip.onclick = () => {
      const listed = lines().find((line) => same(read(line).name, chip.value));
      if (listed) listed.remove();
      else add({ name: chip.value });
      update();
      pasted.show();
    };
  }
  // Whether a game has two sides follows from the card or the entrants.
  for (const own of form.querySelectorAll(".sides")) own.remove();
  table.oninput = ({ target }) => {
    if (target instanceof HTMLElement && target.dataset.field === "team")
      target.closest("tr")?.removeAttribute("data-dealt");
    update();
  };
  teamSize?.addEventListener("input", () => {
    sizeChosen = true;
    deal();
    update();
  });
  find(form, "[data-add]", HTMLElement).onclick = addList;
  // What is still in the box counts too.
  const make = find(form, "[data-make]", HTMLElement);
  make.onclick = async (event) => {
    if (!list.value) return;
    event.preventDefault();
    if (await addList()) make.click();
  };
  form.onkeydown = (event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement) event.preventDefault();
  };

  const title = find(form, "[name=name]", HTMLInputElement);
  const day = find(form, "[name=startsOn]", HTMLInputElement);
  // A night's name comes with its date in it.
  day.onchange = () => {
    if (day.value) title.value = title.value.replace(/\d{4}-\d\d-\d\d$/, day.value);
  };

  // Choosing another group, game or format draws the form again, as a reload does.
  const typed = () => [
    ...findAll(form, "input[name], [data-team-size]", HTMLInputElement).filter(
      (field) => !/hidden|checkbox|radio/.test(field.type),
    ),
    ...findAll(form, "select[name], select[id]", HTMLSelectElement),
  ];
  const keyOf = (/** @type {HTMLInputElement | HTMLSelectElement} */ field) => field.id || field.name;
  const usual = new Map(typed().map((field) => [field, field.value]));
  /** @type {{rows: Row[], list: string, fields: [string, string][], sizeChosen: boolean} | null} */
  const draft = JSON.parse(sessionStorage.getItem(DRAFT) ?? "null");
  for (const [key, value] of draft?.fields ?? []) {
    for (const field of typed().filter((one) => keyOf(one) === key)) {
      if (field instanceof HTMLInputElement || [...field.options].some((one) => one.value === value))
        field.value = value;
    }
  }
  sizeChosen = draft?.sizeChosen ?? false;
  for (const row of draft?.rows ?? []) add(row);
  list.value = list.value || (draft?.list ?? "");
  pasted.show();
  if (teamSize) tieBreaks(find(form, "[data-tie-breaks]", HTMLElement));
  addEventListener("pagehide", () => {
    const fields = typed()
      .filter((field) => field.value !== usual.get(field))
      .map((field) => [keyOf(field), field.value]);
    if (form.ariaBusy === "true") sessionStorage.removeItem(DRAFT);
    else
      sessionStorage.setItem(DRAFT, JSON.stringify({ rows: lines().map(read), list: list.value, fields, sizeChosen }));
  });
  update();
}
