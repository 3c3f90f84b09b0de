// A save is asked for its name where it is handed in, since a class shares its machines.
import { useSignal } from "@preact/signals";
import type { Table } from "../play/table";
import { LONGEST_NAME } from "../store/record";
import { report } from "../ui/notices";
import { download } from "./download";

export function HandIn({ table }: { table: Table }) {
  const { game = "game", name: given = "" } = table.about.value ?? {};
  const name = useSignal(given);
  const inFileName = name.value.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  const file = `${[inFileName, game].filter(Boolean).join("-")}.save`;
  const hand = () => table.named(name.value).then((text) => download(file, text), report);
  return (
    <div class="offer">
      <label class="field hand-in">
        <b>Name on the save</b>
        <input
          value={name.value}
          maxLength={LONGEST_NAME}
          placeholder="for a class’s ranking"
          onInput={(event) => (name.value = event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && void hand()}
        />
      </label>
      <button onClick={() => void hand()}>Download the save</button>
      <p>The game so far, to hand in, or to open here or in the terminal program.</p>
    </div>
  );
}
