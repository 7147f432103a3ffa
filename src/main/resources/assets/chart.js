/** A line chart in the page's own colours, as wide as its place. */
import uPlot from "/assets/lib/uPlot.esm.js";

const HEIGHT = 220;

/**
 * @param {HTMLElement} place
 * @param {string} across what the x axis is
 * @param {number[]} xs
 * @param {{label: string, values: (number | null)[]}[]} lines
 * @param {(x: number) => string} [day] set where x is a number of days, to write one
 */
export function chart(place, across, xs, lines, day) {
  /** @param {string} name */
  const colour = (name) => () => getComputedStyle(place).getPropertyValue(name);
  const axis = { stroke: colour("--muted"), grid: { stroke: colour("--line"), width: 1 }, ticks: { show: false } };
  /** @type {uPlot.Axis} */
  const days = day
    ? { incrs: [1, 2, 7, 14, 30, 91, 365, 1826, 36500], space: 90, values: (_, ticks) => ticks.map(day) }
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
        ...lines.map(({ label }, index) => ({
          label,
          width: 2,
          dash: index ? [6, 6] : undefined,
          stroke: colour(index ? "--second" : "--accent"),
        })),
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
