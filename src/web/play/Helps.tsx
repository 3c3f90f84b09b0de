// The commands that deserve a button.
import { useSignal, useSignalEffect } from "@preact/signals";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { Icon, type IconName } from "../ui/Icon";
import { Styled } from "../ui/Styled";
import { Trouble } from "../ui/Trouble";
import type { Table } from "./table";
import { capital } from "./words";

const PATIENCE_MS = 700;

function Rules({ table, onClose }: { table: Table; onClose: () => void }) {
  const { value = "", trouble } = useLoaded(() => table.rules(), []);
  return (
    <Dialog title={table.about.value?.title ?? ""} onClose={onClose}>
      <div class="rules">
        {value.split("\n").map((line) => {
          const [, term, meaning] = /^ +(\S.*?) {2,}(.*)/.exec(line) ?? [];
          return (
            <p class={term ? "row" : ""}>
              {term && (
                <b>
                  <Styled text={term} />
                </b>
              )}
              <span>
                <Styled text={meaning ?? line} />
              </span>
            </p>
          );
        })}
      </div>
      <Trouble text={trouble} />
    </Dialog>
  );
}

export function Helps({ table }: { table: Table }) {
  const reading = useSignal(false);
  const slow = useSignal(false);
  useSignalEffect(() => {
    slow.value = false;
    const timer = table.busy.value ? setTimeout(() => (slow.value = true), PATIENCE_MS) : 0;
    return () => clearTimeout(timer);
  });

  const [words, advice] = [table.about.value?.words, table.advice.value];
  if (!words) return <div class="helps" />;
  const hinting = table.hinting.value;
  const help = (icon: IconName, label: string, onClick: () => unknown, more = {}) => (
    <button class="bare" onClick={onClick} {...more}>
      <Icon name={icon} />
      <span>{capital(label)}</span>
    </button>
  );
  return (
    <div class="helps">
      {help("hint", words.hint, () => table.hint(), {
        "aria-busy": hinting,
        disabled: Boolean(table.ending.value),
      })}
      {help("undo", words.undo, () => table.click("/undo"))}
      {help("rules", words.rules, () => (reading.value = true))}
      <div class="offers">
        <span class="thinking" role="status">
          {(hinting || slow.value) && `${words.thinking}…`}
        </span>
        {slow.value && <button onClick={() => table.stop()}>{words.button_stop}</button>}
        {advice && !hinting && !slow.value && (
          <button class="advised" onClick={() => void table.click(advice.line)}>
            {words.button_follow}
          </button>
        )}
      </div>
      {reading.value && <Rules table={table} onClose={() => (reading.value = false)} />}
    </div>
  );
}
