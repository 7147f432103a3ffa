/** Shrinks the wall screen's sheet until all of it shows, since nobody scrolls a TV. */

const STEP = 0.95;
const SMALLEST = 0.2;

export default function tv() {
  const page = document.documentElement;
  function fit() {
    for (let scale = 1; scale > SMALLEST; scale *= STEP) {
      page.style.setProperty("--fit", String(scale));
      if (page.scrollHeight <= page.clientHeight && page.scrollWidth <= page.clientWidth) return;
    }
  }
  document.addEventListener("drawn", fit);
  addEventListener("resize", fit);
  fit();
}
