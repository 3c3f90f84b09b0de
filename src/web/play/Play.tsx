// A game as it is seen: the board or the picture, the story, and the ways to answer.
import { useEffect, useMemo, useRef } from "preact/hooks";
import { besides, Board, readBoard } from "../boards/Board";
import { Trade } from "../boards/Trade";
import { HandIn } from "../share/HandIn";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { AnswerBox } from "./AnswerBox";
import { Choices } from "./Choices";
import { Ending } from "./Ending";
import { Failure } from "./Failure";
import { Gestures, guarding } from "./gesture";
import { Helps } from "./Helps";
import { Picture } from "./Picture";
import { StoryLog } from "./StoryLog";
import type { Table } from "./table";

/** Marks the board for as long as there is more of it below. */
function useMore(shown: unknown) {
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    const panel = ref.current;
    if (!panel) return;
    const below = () => panel.scrollHeight - panel.clientHeight - panel.scrollTop;
    const mark = () => panel.toggleAttribute("data-more", below() > 6); // less is only padding
    const resizes = new ResizeObserver(mark);
    resizes.observe(panel);
    panel.onscroll = mark;
    return () => resizes.disconnect();
  }, [shown]);
  return ref;
}

export function Play({ table, onShare }: { table: Table; onShare: () => void }) {
  const [scene, ending, failure] = [table.scene.value, table.ending.value, table.failure.value];
  const board = useMemo(() => readBoard(scene?.board), [scene]);
  const guard = useMemo(() => guarding(new Gestures(() => table.moment)), [table]);
  const [words, confirm] = [table.about.value?.words, table.confirm.value];
  const click = (line: string) => void table.click(line);
  const advised = table.advice.value?.line;
  const panel = useMore(scene);
  const pictured = Boolean(board || scene?.text);
  const flags = {
    play: true,
    wordy: !pictured,
    tiled: board?.kind === "numbers",
    opening: !table.story.lines.value.some((line) => line.kind === "answer"),
    ended: ending && !failure,
  };
  return (
    <div class={classes(flags)} {...guard}>
      {pictured && (
        <section
          ref={panel}
          class={`scene ${board?.kind ?? "text"}`}
          aria-label="Board"
          tabIndex={board?.kind === "market" ? 0 : undefined} // it may scroll, and has no button
        >
          {board && (
            <Board board={board} advised={advised} send={click} seek={(n) => table.seek(n)} />
          )}
          {scene?.text && (
            <Picture
              text={scene.text}
              advised={advised}
              send={ending ? undefined : click}
              onColumns={(columns) => table.resize(columns)}
            />
          )}
        </section>
      )}
      <section class="talk" aria-label="Play">
        <StoryLog
          game={board?.kind === "market" ? undefined : table.about.value?.game}
          lines={table.story.lines.value}
          words={words}
          unseen={board ? scene?.replaced : undefined}
        />
        {failure ? (
          <Failure table={table} />
        ) : ending ? (
          <Ending
            ending={ending}
            board={board}
            again={(how) => void table.again(how)}
            onShare={onShare}
            onSave={() => (table.handingIn.value = true)}
          />
        ) : confirm ? (
          <Choices buttons={[{ line: confirm.yes }, { line: confirm.no }]} send={click} />
        ) : board?.kind === "market" && board.answers ? (
          <Trade
            board={board}
            send={click}
            typed={table.typed}
            expected={scene?.expected ?? ""}
            thousands={words?.word_thousands ?? ""}
          />
        ) : (
          !board?.answers && (
            <Choices
              buttons={besides(scene?.buttons ?? [], board)}
              advised={advised}
              send={click}
            />
          )
        )}
        <AnswerBox table={table} />
        <Helps table={table} />
      </section>
      {table.handingIn.value && (
        <Dialog title="Save" onClose={() => (table.handingIn.value = false)}>
          <HandIn table={table} />
        </Dialog>
      )}
    </div>
  );
}
