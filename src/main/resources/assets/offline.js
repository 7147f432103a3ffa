/** Lists the games whose pads open with no signal. */
import { allCopies, unsent } from "./copies.js";
import { element, say } from "./page.js";

/** @param {HTMLElement} list */
export default async function offline(list) {
  /** @type {Record<string, string>} */
  const kinds = JSON.parse(list.dataset.kinds ?? "{}");
  const latestFirst = allCopies().sort(
    (one, other) => Date.parse(other.stored.playedAt) - Date.parse(one.stored.playedAt),
  );
  for (const copy of latestFirst) {
    // Signing out takes a player's pages away, and with them their place here.
    const cacheName = `pads ${copy.by} ${list.dataset.release}`;
    if (!(await globalThis.caches?.match(copy.page, { cacheName, ignoreSearch: true, ignoreVary: true }))) continue;
    const { setup, playedAt } = copy.stored;
    const title = `${kinds[setup.kind]}: ${setup.players.map(({ name }) => name).join(", ")}`;
    const when = new Date(playedAt).toLocaleString(document.documentElement.lang);
    const count = unsent(copy);
    const about = count ? `${when} · ${say(`${count} unsent`, `보내지 않은 기록 ${count}개`)}` : when;
    const link = element("a", { href: copy.page }, title);
    list.append(element("li", {}, link, element("div", { className: "muted" }, about)));
  }
  addEventListener("online", () => location.reload());
}
