/** Sends a result's picture by the phone's share sheet. Browsers keep that from plain HTTP, where the picture is shown to be held or saved. */
import { element, notice, say } from "./page.js";

/** @param {HTMLAnchorElement} link */
export default function picture(link) {
  let busy = false;
  link.onclick = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    try {
      const answer = await fetch(link.href, { redirect: "error" });
      if (!answer.ok) throw new Error(answer.statusText);
      const name = `${document.title.replace(/[\\/:*?"<>|]/g, "").slice(0, 60)}.png`;
      const file = new File([await answer.blob()], name, { type: "image/png" });
      notice("");
      if (!(await send(file))) show(link, file);
    } catch {
      notice(
        say(
          "The picture could not be fetched. Reload the page, and try again.",
          "이미지를 가져오지 못했습니다. 새로 고친 뒤 다시 시도하세요.",
        ),
      );
    } finally {
      busy = false;
    }
  };
}

/** @param {File} file */
function canSend(file) {
  return navigator.canShare?.({ files: [file] });
}

/** Whether the sheet opened. Safari refuses it when the tap was too long ago. @param {File} file */
async function send(file) {
  if (!canSend(file)) return false;
  try {
    await navigator.share({ files: [file] });
    return true;
  } catch (failure) {
    return failure instanceof DOMException && failure.name === "AbortError";
  }
}

/** @param {HTMLAnchorElement} link @param {File} file */
function show(link, file) {
  const save = element("a", { className: "button primary", href: link.href, download: file.name }, say("Save", "저장"));
  const again = element("button", { onclick: () => send(file) }, say("Send", "보내기"));
  const close = element("button", {}, say("Close", "닫기"));
  const sheet = element(
    "div",
    { className: "picture-sheet board" },
    element("img", { src: link.href, alt: document.title, width: 1200, height: 630 }),
    element(
      "p",
      {},
      matchMedia("(pointer: coarse)").matches
        ? say("Hold the picture to send it, or save it.", "이미지를 길게 눌러 보내거나, 저장하세요.")
        : say(
            "Copy the picture with a right click and paste it into the chat, or save it.",
            "이미지를 오른쪽 클릭으로 복사해 채팅방에 붙여 넣거나, 저장하세요.",
          ),
    ),
    element("p", { className: "actions" }, save, ...(canSend(file) ? [again] : []), close),
  );
  sheet.setAttribute("role", "dialog");
  sheet.setAttribute("aria-label", link.text.trim());
  close.onclick = () => {
    sheet.remove();
    link.focus();
  };
  sheet.onkeydown = (event) => {
    if (event.key === "Escape") close.click();
    if (event.key === "Tab" && event.target === (event.shiftKey ? save : close)) {
      event.preventDefault();
      (event.shiftKey ? close : save).focus();
    }
  };
  document.body.append(sheet);
  save.focus();
}
