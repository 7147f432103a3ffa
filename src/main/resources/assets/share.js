/** Copies a share's link. */
import { copy, find, notice, say } from "./page.js";

/** @param {HTMLElement} root */
export default function share(root) {
  find(root, "button.primary", HTMLElement).onclick = () => {
    const copied = copy(find(root, "#link", HTMLInputElement));
    notice(copied ? say("Copied.", "복사했습니다.") : say("Copy the selected link.", "선택된 링크를 복사하세요."));
  };
}
