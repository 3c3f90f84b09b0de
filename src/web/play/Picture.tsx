import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { classes } from "../ui/classes";
import { plain, Styled } from "../ui/Styled";
import { partsOf, step, type Part } from "./picks";

const LETTER_WIDTH = 0.61; // of a monospaced font, in ems
const FEWEST_COLUMNS = 32;
const MOST_COLUMNS = 80;

/** Strokes that must meet those of the next line. */
const JOINED = /[|/\\\u2500-\u259f]/;

interface Props {
  text: string;
  advised?: string;
  /** Without it, nothing can be picked. */
  send?: (line: string) => void;
  onColumns: (columns: number) => void;
}

const asWords = (line = "") => line.replace(/[\s,]+/g, " ");

/** A dot on a grid says nothing, and its line does. */
function labelOf({ text, line = "" }: Part) {
  const shown = plain(text).trim();
  return shown !== line && /[\p{L}\p{N}]/u.test(shown) ? `${line}: ${shown}` : line || "↵";
}

/** The spaces in front of a text that is lined up on the right, as numbers are. */
const leadOf = (shown: string) => (shown.endsWith(" ") ? 0 : shown.search(/[^ ]|$/));

/** A game's own picture. It is drawn to the width that there is, and then sized to fill that. */
export function Picture({ text, advised, send, onColumns }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const drawing = useRef<HTMLPreElement>(null);
  const focused = useSignal<string>();
  const parts = useMemo(() => partsOf(text), [text]);

  // Only the browser knows how wide its fonts make a line, with wide letters and accents in it.
  function measure() {
    const pre = drawing.current;
    if (!pre?.offsetWidth) return;
    const ems = pre.getBoundingClientRect().width / parseFloat(getComputedStyle(pre).fontSize);
    pre.style.setProperty("--ems", (Math.ceil(ems * 4) / 4).toString());
    sheet.current?.style.setProperty("--rows", String(pre.textContent.split("\n").length));
  }
  useLayoutEffect(measure, [parts]);
  useEffect(() => {
    const resizes = new ResizeObserver(([entry]) => {
      if (!entry?.contentRect.width) return;
      const letter = LETTER_WIDTH * parseFloat(getComputedStyle(entry.target).fontSize);
      const columns = Math.floor(entry.contentRect.width / letter);
      onColumns(Math.min(Math.max(columns, FEWEST_COLUMNS), MOST_COLUMNS));
      measure();
    });
    if (sheet.current) resizes.observe(sheet.current);
    return () => resizes.disconnect();
  }, []);

  const picks = parts.filter((part) => part.line !== undefined);
  const isAdvised = (part: Part) => Boolean(advised) && asWords(part.line) === asWords(advised);
  const stop = picks.find(({ line }) => line === focused.value) ?? picks[0];
  return (
    <div
      class={classes({ picture: true, airy: stop && !JOINED.test(text) })}
      ref={sheet}
      role="group"
      aria-label="Picture"
      tabIndex={send && stop ? undefined : 0}
      onKeyDown={step}
    >
      <pre ref={drawing}>
        {parts.map((part) =>
          send && part.line !== undefined ? (
            <button
              class={classes({ pick: true, advised: isAdvised(part) })}
              style={{ "--lead": leadOf(plain(part.text)) }}
              aria-label={labelOf(part)}
              tabIndex={part === stop ? 0 : -1}
              onFocus={() => (focused.value = part.line)}
              onClick={() => send(part.line ?? "")}
            >
              <Styled text={part.text} />
            </button>
          ) : (
            <Styled text={part.text} />
          ),
        )}
      </pre>
    </div>
  );
}
