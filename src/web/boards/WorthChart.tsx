import { plain } from "../ui/Styled";
import type { Chart } from "./shapes";

export function WorthChart({ title, points, log, least, most, start, finish }: Chart) {
  const scaled = log ? points.map(Math.log) : points;
  const [low, high] = [Math.min(...scaled), Math.max(...scaled)];
  const line = scaled
    .map(
      (worth, n) =>
        `${(100 * n) / (points.length - 1)},${88 - (80 * (worth - low)) / (high - low)}`,
    )
    .join(" ");
  return (
    <figure class="worth">
      <figcaption>{plain(title)}</figcaption>
      <div class="scale">
        <span>{plain(most)}</span> <span>{plain(least)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${line} 100,100`} />
        <polyline points={line} />
      </svg>
      <div class="axis" aria-hidden="true">
        <span>{plain(start)}</span>
        <span>{plain(finish)}</span>
      </div>
    </figure>
  );
}
