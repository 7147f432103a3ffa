/** Hands a share's link to the phone's share sheet, or copies it. */
import { copy, find, notice, say } from "./page.js";

/** @param {HTMLElement} root */
export default function share(root) {
  const link = find(root, "#link", HTMLInputElement);
  const send = find(root, "#send", HTMLElement);
  const copyLink = () =>
    notice(copy(link) ? say("Copied.", "복사했습니다.") : say("Copy the selected link.", "선택된 링크를 복사하세요."));
  find(root, "#copy", HTMLElement).onclick = copyLink;
  send.hidden = !navigator.share;
  send.onclick = () => {
    // A chat remembers the preview of an address, and would show last week's table.
    const url = `${link.value}&lang=${document.documentElement.lang}&v=${Math.floor(Date.now() / 60000).toString(36)}`;
    navigator.share({ url }).catch((failure) => failure.name === "AbortError" || copyLink());
  };
}
