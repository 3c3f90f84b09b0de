// The sign of a warning or a hazard. One that has no drawing goes by its letter in the picture.
import { Bat, Gas, Goblin, Gold, Pit, Stairs, Wumpus } from "../art/figures";
import { Icon, type IconName } from "../ui/Icon";
import type { Sign } from "./shapes";

const FIGURES = new Map([
  ["wumpus", <Wumpus />],
  ["bats", <Bat />],
  ["pits", <Pit />],
  ["gas", <Gas />],
  ["gold", <Gold />],
  ["goblin", <Goblin />],
  ["stairs", <Stairs />],
]);
const ICONS: IconName[] = ["smell", "draft", "wings", "hiss", "glint", "snigger", "warmth"];
const INKS = ["cream", "mint", "gold", "lilac", "red"];

export function Mark({ sign: { name, letter } }: { sign: Sign }) {
  if (FIGURES.has(name)) {
    return (
      <svg class="figure" viewBox="-62 -66 124 128" aria-hidden="true">
        {FIGURES.get(name)}
      </svg>
    );
  }
  const icon = ICONS.find((each) => each === name);
  const ink = INKS[(letter.codePointAt(0) ?? 0) % INKS.length];
  return (
    <span class={`mark ${icon ?? ""}`} style={{ "--tint": `var(--${ink})` }} aria-hidden="true">
      {icon ? <Icon name={icon} /> : letter}
    </span>
  );
}
