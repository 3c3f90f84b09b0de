import { Emblem } from "../art/emblems";
import type { AnyBoard } from "../boards/shapes";
import type { Again, Event } from "../engine/protocol";
import { CopyField } from "../ui/CopyField";
import { plain, Styled } from "../ui/Styled";

interface Props {
  ending: Event<"ending">;
  board?: AnyBoard;
  again: (how: Again) => void;
  onShare: () => void;
  onSave: () => void;
}

export function Ending({ ending, board, again, onShare, onSave }: Props) {
  return (
    <div class={`ending ${ending.outcome}`}>
      <div class="result">
        <Emblem ending={ending} board={board} />
        <h2>
          <Styled text={ending.text} />
        </h2>
        {ending.verdict && <p class="stamp">{plain(ending.verdict)}</p>}
      </div>
      {ending.daily && <CopyField label="Your result, to share" text={plain(ending.daily)} />}
      <div class="choices">
        {ending.next && (
          <button class="primary" onClick={() => again("next")}>
            Next level
          </button>
        )}
        <button class={ending.next ? "" : "primary"} onClick={() => again("new")}>
          New game
        </button>
        <button onClick={() => again("same")}>Same again</button>
        <button onClick={onSave}>Hand it in</button>
        <button onClick={onShare}>Dare a friend</button>
      </div>
    </div>
  );
}
