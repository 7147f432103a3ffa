/** Sets the averages that are pasted from a club's old sheet. */
import { call } from "./api.js";
import { complain, find, say } from "./page.js";
import { preview } from "./pasted.js";

/** @param {HTMLElement} form */
export default function averages(form) {
  const address = form.dataset.address ?? "";
  const list = preview(find(form, "textarea", HTMLTextAreaElement), find(form, ".pasted", HTMLElement), () => ({
    purpose: "meet",
    averaged: true,
    listed: [],
  }));

  async function save() {
    // An old sheet has blanks for its newcomers.
    const given = (await list.people()).filter((one) => one.average !== null);
    if (!given.length)
      throw new Error(say("no line has an average after its name", "이름 뒤에 에버가 적힌 줄이 없습니다"));
    const from = find(form, "[name=from]", HTMLInputElement).value;
    await call("PUT", address, { from, averages: given.map(({ name, average }) => ({ player: name, average })) });
    location.assign(`${address}&on=${from}`);
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    save().catch((failure) => complain(form, failure));
  };
}
