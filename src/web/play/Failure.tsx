import { Trouble } from "../ui/Trouble";
import type { Table } from "./table";

export function Failure({ table }: { table: Table }) {
  return (
    <div class="failure">
      <Trouble text={table.failure.value} />
      {table.saver.key.value && (
        <button onClick={() => void table.recover()}>
          {table.about.value?.words.button_recover}
        </button>
      )}
    </div>
  );
}
