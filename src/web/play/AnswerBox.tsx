import { useEffect, useId, useRef } from "preact/hooks";
import { Icon } from "../ui/Icon";
import { plain } from "../ui/Styled";
import type { Table } from "./table";

/** Whether the focus is nowhere in particular, as when the button that had it has gone. */
const isAdrift = () => document.activeElement?.matches("body, h1") ?? true;

/**
 * Any line that the terminal would take. The arrow keys bring back earlier ones.
 * It is no form, since a sandboxed frame may not submit one.
 */
export function AnswerBox({ table }: { table: Table }) {
  const box = useRef<HTMLInputElement>(null);
  const id = useId();
  const past = useRef({ lines: [] as string[], at: 0 }).current;
  const { typed } = table;
  const [scene, confirm] = [table.scene.value, table.confirm.value];

  // On a phone the focus would raise the keyboard over the board.
  useEffect(() => {
    if (isAdrift() && matchMedia("(pointer: fine)").matches)
      box.current?.focus({ preventScroll: true });
  }, [scene, confirm, table.ending.value, table.failure.value]);

  function submit() {
    if (typed.value) past.lines.push(typed.value);
    past.at = past.lines.length;
    void table.send(typed.value);
    typed.value = "";
  }

  function press(event: KeyboardEvent) {
    if (event.isComposing) return;
    if (event.key === "Enter") submit();
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    past.at = Math.min(Math.max(past.at + step, 0), past.lines.length);
    typed.value = past.lines[past.at] ?? "";
  }

  return (
    <div class="answer">
      {scene?.tip && /^\d+$/.test(typed.value) && <p class="aside">{plain(scene.tip)}</p>}
      <div class="joined">
        <input
          ref={box}
          aria-label="Answer"
          aria-describedby={id}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
          onKeyDown={press}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          enterkeyhint="send"
        />
        {/* A placeholder would be cut short, even in the middle of a number. */}
        <span class="expected" id={id} hidden={typed.value !== ""}>
          {confirm ? `${confirm.yes}, ${confirm.no}` : plain(scene?.expected ?? "")}
        </span>
        <button aria-label="Send" onClick={submit}>
          <Icon name="send" />
        </button>
      </div>
    </div>
  );
}
