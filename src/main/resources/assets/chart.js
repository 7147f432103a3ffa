/** A line chart in the page's own colours, as wide as its place. */
import uPlot from "./uPlot.esm.js";

const HEIGHT = 220;
const COLOURS = ["--accent", "--second", "--third", "--ink"];
const DASHES = [undefined, [6, 6], [2, 4], [12, 4, 2, 4], [12, 8]];

/**
 * @param {HTMLElement} place
 * @param {string} across what the x axis is
 * @param {number[]} xs
 * @param {{label: string, values: (number | null)[], rings?: boolean}[]} lines
 * @param {(x: number) => string} [day] set where x is a whole number, such as of days, to write one
 * @param {number} [space] the pixels that one so written needs
 */
export function chart(place, across, xs, lines, day, space = 90) {
  /** @param {string} name */
  const colour = (name) => () => getComputedStyle(place).getPropertyValue(name);
  const axis = { stroke: colour("--muted"), grid: { stroke: colour("--line"), width: 1 }, ticks: { show: false } };
  /** @type {uPlot.Axis} */
  const days = day
    ? { incrs: [1, 2, 5, 7, 14, 30, 91, 365, 1826, 7300, 36500], space, values: (_, ticks) => ticks.map(day) }
    : {};
  const plot = new uPlot(
    {
      width: Math.max(100, place.clientWidth - 16),
      height: HEIGHT,
      padding: [10, 36, 0, 0],
      cursor: { y: false, drag: { x: false } },
      // From the data itself, because uPlot has by then widened a lone value to run from 0 to its double.
      scales: {
        x: { time: false, range: () => (xs.length > 1 ? [xs[0], xs[xs.length - 1]] : [xs[0] - 1, xs[0] + 1]) },
      },
      axes: [{ ...axis, ...days }, axis],
      series: [
        { label: across, value: (_, x) => (x === null ? "-" : (day?.(x) ?? x.toFixed(1))) },
        ...lines.map(({ label, rings }, index) =>
          rings
            ? {
                label,
                stroke: colour("--bad"),
                paths: () => null,
                points: { show: true, size: 14, width: 3, fill: "transparent" },
              }
            : { label, width: 2, dash: DASHES[index % DASHES.length], stroke: colour(COLOURS[index % COLOURS.length]) },
        ),
      ],
    },
    [xs, ...lines.map((line) => line.values)],
    place,
  );
  new ResizeObserver(([{ contentRect }]) =>
    requestAnimationFrame(() => plot.setSize({ width: Math.max(100, contentRect.width), height: HEIGHT })),
  ).observe(place);
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => plot.redraw());
  return plot;
}
