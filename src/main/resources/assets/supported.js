/* Not a module, and in the oldest syntax, so that it runs in a browser which can run nothing else here. */
if (!("replaceChildren" in Element.prototype)) {
  /** @type {HTMLElement} */ (document.getElementById("outdated")).removeAttribute("hidden");
}
