import {
  BarController,
  BarElement,
  CategoryScale,
  Chart,
  type ChartConfiguration,
  Filler,
  LinearScale,
  LineController,
  LineElement,
  PointElement,
  RadarController,
  RadialLinearScale,
  Tooltip,
} from "chart.js";

Chart.register(BarController, BarElement, CategoryScale, Filler, LinearScale, LineController, LineElement);
Chart.register(PointElement, RadarController, RadialLinearScale, Tooltip);

export type Kind = "radar" | "line" | "bar";
export type Point = readonly [label: string, value: number];

/** A canvas cannot read CSS variables, so each colour is resolved on the element. */
function colourOf(element: HTMLElement, token: string): string {
  element.style.color = `var(--${token})`;
  return getComputedStyle(element).color;
}

function configure(kind: Kind, points: Point[], canvas: HTMLCanvasElement): ChartConfiguration {
  const [accent, wash, line, color] = ["accent", "chart-fill", "line", "muted"].map((name) => colourOf(canvas, name));
  const font = { family: getComputedStyle(canvas).fontFamily, size: 13 };
  const scoreRange = kind === "bar" ? {} : { min: 0, max: 100 };
  const grid = { color: line };
  const radial = { ...scoreRange, grid, angleLines: grid, ticks: { display: false, stepSize: 25 } };
  const straight = {
    x: { grid: { display: false }, offset: true, ticks: { color, font, maxRotation: 0, autoSkipPadding: 16 } },
    y: { ...scoreRange, grid, border: { display: false }, ticks: { color, font, maxTicksLimit: 6 } },
  };
  const look = { borderColor: accent, backgroundColor: kind === "bar" ? accent : wash, pointBackgroundColor: accent };
  const shape = { borderWidth: 2, fill: kind === "radar", clip: 8, maxBarThickness: 28, pointRadius: 3.5 };
  return {
    type: kind,
    data: { labels: points.map(([label]) => label), datasets: [{ data: points.map(([, y]) => y), ...look, ...shape }] },
    options: {
      animation: false,
      maintainAspectRatio: false,
      plugins: { tooltip: { displayColors: false } },
      scales: kind === "radar" ? { r: { ...radial, pointLabels: { color, font } } } : straight,
    },
  };
}

export const drawChart = (kind: Kind, points: Point[], canvas: HTMLCanvasElement) =>
  new Chart(canvas, configure(kind, points, canvas));
