/** Opening the inbox reads it. What was new stays marked on this page. */
import { call } from "./api.js";

/** @param {HTMLElement} list */
export default function start(list) {
  call("POST", "/inbox/read", { position: Number(list.dataset.position) }).then(
    () => document.querySelector("#unread")?.remove(),
    // With no signal the items stay new, for the next visit.
    () => {},
  );
}
