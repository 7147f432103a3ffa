/** Copies a share's link. */
import { find, notice, say } from "./page.js";

/** @param {HTMLElement} root */
export default function share(root) {
  const field = find(root, "#link", HTMLInputElement);
  find(root, "button.primary", HTMLElement).onclick = () => {
    field.select();
    // Browsers keep the newer way to the clipboard from plain HTTP on a club's network.
    const copied = document.execCommand("copy");
    notice(copied ? say("Copied.", "복사했습니다.") : say("Copy the selected link.", "선택된 링크를 복사하세요."));
  };
}
