import { useLayoutEffect, useRef } from "preact/hooks";
import { Cover } from "../art/covers";
import type { Words } from "../engine/protocol";
import { classes } from "../ui/classes";
import { Styled } from "../ui/Styled";
import type { Line } from "./story";
import { byButtons } from "./words";

// A script that lines its words up with spaces needs letters of one width.
const isLaidOut = (line: Line) =>
  line.kind === "laid-out" || (line.kind === "say" && /\S {3,}\S/.test(line.text));

/** Tried in turn until the last turn fits. The type gives way a little before the board does. */
const FITS = [
  { scale: 1, pushes: false },
  { scale: 0.9, pushes: false },
  { scale: 0.9, pushes: true },
  { scale: 0.8, pushes: true },
];

interface Props {
  game?: string;
  lines: Line[];
  words?: Words;
  /** The names of texts that are left to a screen reader, since the board shows them. */
  unseen?: string[];
}

/** Asks the layout for room for the whole of the last turn, and shows that. */
function showLastTurn(story: HTMLElement) {
  const first = story.querySelector<HTMLElement>("p:not(.past, .unseen)");
  for (const { scale, pushes } of FITS) {
    story.style.setProperty("--scale", String(scale));
    story.classList.toggle("tight", scale < 0.9);
    const height = first ? story.scrollHeight - first.offsetTop : 0;
    story.style.setProperty("--turn", `${pushes ? height : 0}px`);
    if (height + parseFloat(getComputedStyle(story).paddingTop) <= story.clientHeight + 1) break;
  }
  story.scrollTo(0, story.scrollHeight);
}

export function StoryLog({ game, lines, words, unseen = [] }: Props) {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const story = log.current;
    if (!story) return;
    let frame = 0;
    const resizes = new ResizeObserver(() => {
      story.scrollTo(0, story.scrollHeight);
      frame = requestAnimationFrame(() => showLastTurn(story)); // which may resize it
    });
    resizes.observe(story);
    showLastTurn(story);
    return () => {
      resizes.disconnect();
      cancelAnimationFrame(frame);
    };
  }, [lines]);

  const turn = lines.findLast((line) => line.kind === "answer")?.number ?? 0;
  return (
    <div class="story" ref={log} role="group" aria-label="Story" tabIndex={0}>
      {game && <Cover game={game} />}
      <div role="log">
        {lines.map((line) => {
          const kind = isLaidOut(line) ? "laid-out" : line.kind;
          const flags = {
            [`line-${kind}`]: true,
            past: line.number <= turn,
            unseen: line.id && unseen.includes(line.id),
          };
          const verbatim = kind === "laid-out" || kind === "drawing" || !words;
          return (
            <p
              key={line.number}
              class={classes(flags)}
              tabIndex={kind === "drawing" ? 0 : undefined}
            >
              <Styled text={verbatim ? line.text : byButtons(line.text, words)} />
            </p>
          );
        })}
      </div>
    </div>
  );
}
