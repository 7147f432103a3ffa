/** Runs on every page: starts the modules that the page names, and sends its plain forms to the API. */
import { csrfHeader, findPlayers, newKey, shared, signedOut } from "./api.js";
import { submit } from "./forms.js";
import { complain, find, findAll, notice, say, sentence } from "./page.js";

/** A text can be long, and its beginning is enough to find it by. */
const LONGEST_IN_ADDRESS = 40;

/** @type {WeakSet<Element>} */
const started = new WeakSet();

function startModules() {
  for (const element of findAll(document, "[data-module]", HTMLElement)) {
    if (!started.has(element)) {
      started.add(element);
      start(element);
    }
  }
}

/** @param {HTMLElement} element */
async function start(element) {
  try {
    await (await import(`./${element.dataset.module}.js`)).default(element);
    element.toggleAttribute("data-started", true);
  } catch (failure) {
    find(document, "#unstarted", HTMLElement).hidden = false;
    throw failure;
  }
}

/**
 * A form with data-api="METHOD /path" sends its fields as JSON. It then reloads, or goes to its data-then address,
 * with each {field} of the answer filled in.
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} pressed can have a data-then of its own, or name a field that it needs
 */
async function send(form, pressed) {
  const { api = "", then, confirm: question, needs } = { ...form.dataset, ...pressed?.dataset };
  const needed = form.elements.namedItem(needs ?? "");
  if (needed instanceof HTMLInputElement && !needed.value.trim()) return needed.focus();
  if (form.ariaBusy === "true" || (question && !confirm(question))) return;
  form.ariaBusy = "true";
  form.dataset.key = form.dataset.key ?? newKey();
  try {
    const [method, path] = api.replace(/{(\w+)}/g, (_, name) => String(new FormData(form).get(name))).split(" ");
    const answer = await submit(form, pressed, method, path);
    if (!answer) {
      complain(form);
      form.ariaBusy = null;
      return;
    }
    if (!then) return location.reload();
    location.assign(
      then.replace(/{(\w+)}/g, (_, name) =>
        encodeURIComponent([...answer[name].split("\n")[0]].slice(0, LONGEST_IN_ADDRESS).join("")),
      ),
    );
  } catch (failure) {
    complain(form, failure);
    form.ariaBusy = null;
  }
}

/** @param {HTMLInputElement} field */
async function suggestNames(field) {
  const found = await findPlayers("q", field.value).catch(() => []);
  field.list?.replaceChildren(...found.map((player) => new Option(player.name)));
}

// Safari before 15.4 names no submitter, and gives a tapped button no focus. Enter in a field clicks a button too.
/** @type {HTMLButtonElement | null} */
let clicked = null;
document.addEventListener("click", ({ target }) => {
  clicked = target instanceof Element ? target.closest("button") : null;
});
document.addEventListener("submit", (event) => {
  // Filters change the address after the page was drawn.
  for (const here of findAll(document, "footer [name=next]:not([value='/']), .share [name=path]", HTMLInputElement))
    here.value = location.pathname + location.search;
  if (event.target instanceof HTMLFormElement && event.target.dataset.api) {
    event.preventDefault();
    send(event.target, event.submitter ?? (clicked?.form === event.target ? clicked : null));
  }
});
document.addEventListener("input", (event) => {
  if (event.target instanceof HTMLInputElement && "names" in event.target.dataset) suggestNames(event.target);
});
// A page that comes back from the browser's memory would show old scores, and forms that are still busy.
addEventListener("pageshow", (event) => event.persisted && location.reload());

htmx.on("htmx:configRequest", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  Object.assign(detail.headers, csrfHeader());
  detail.path = shared(detail.path);
});
htmx.on("htmx:sendError", () => notice(say("The server cannot be reached.", "서버에 연결할 수 없습니다.")));
htmx.on("htmx:responseError", (event) => {
  const { status, responseText } = /** @type {CustomEvent} */ (event).detail.xhr;
  if (status === 401) return notice(sentence(signedOut().message));
  const page = new DOMParser().parseFromString(responseText, "text/html");
  notice(page.querySelector("#problem")?.textContent ?? say("That did not work.", "처리하지 못했습니다."));
});
htmx.on("htmx:afterSwap", () => {
  notice("");
  startModules();
});
document.addEventListener("swapped", startModules);
startModules();

// A menu closes at a click elsewhere, or on Escape.
/** @param {EventTarget | null} spared */
function closeMenus(spared) {
  for (const menu of findAll(document, "details.menu[open]", HTMLDetailsElement))
    menu.open = spared instanceof Node && menu.contains(spared);
}
document.addEventListener("click", ({ target }) => closeMenus(target));
document.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenus(null));
