import { useEffect, useRef, useState } from "preact/hooks";
import { isDark } from "../lib/theme";
import type { Kind, Point } from "./drawChart";

/** Radar and line charts show scores from 0 to 100. A screen reader gets the figures themselves. */
export function Plot({ kind, title, points }: { kind: Kind; title: string; points: Point[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [undrawable, setUndrawable] = useState(false);
  const description = `${title}: ${points.map((point) => point.join(" ")).join(", ")}`;
  const dark = isDark();
  // biome-ignore lint/correctness/useExhaustiveDependencies: the description stands for the points, and the theme for the colours
  useEffect(() => {
    const drawn = import("./drawChart").then(
      ({ drawChart }) => canvas.current && drawChart(kind, points, canvas.current),
      () => setUndrawable(true),
    );
    return () => void drawn.then((chart) => chart?.destroy());
  }, [kind, description, dark]);
  if (undrawable) return <p>{description}</p>;
  return (
    <div class="plot" role="img" aria-label={description}>
      <canvas key={`${description}${dark}`} ref={canvas} />
    </div>
  );
}
