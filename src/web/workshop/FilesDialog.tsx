import { useSignal } from "@preact/signals";
import { Refusal } from "../engine/protocol";
import { readData } from "../share/open";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { explain } from "../ui/notices";
import { Opener } from "../ui/Opener";
import { Trouble } from "../ui/Trouble";
import type { Bench } from "./bench";
import { mainOf, vetName, withFile } from "./files";

/** What a new file starts as. */
function startOf(file: string): string {
  const module = /([^/]*)\.lua$/.exec(file)?.[1];
  return module ? `-- require("${module}") gives what this file returns.\nreturn {}\n` : "";
}

export function FilesDialog({ bench, onClose }: { bench: Bench; onClose: () => void }) {
  const name = useSignal("");
  const trouble = useSignal<string>();
  const removing = useSignal<string>();
  const draft = bench.draft.value;

  function show(path: string) {
    bench.shown.value = path;
    onClose();
  }

  function add(file: string, text: string) {
    vetName(file);
    const { path, files, replaces } = withFile(draft, file, text);
    if (replaces) throw new Refusal(`This draft has ${file} already. Choose another name.`);
    bench.change({ files });
    show(path);
  }

  async function attempt(read: () => Promise<{ name: string; text: string }>) {
    try {
      const file = await read();
      add(file.name, file.text);
    } catch (error) {
      trouble.value = explain(error);
    }
  }

  function addNamed() {
    const file = name.value.trim().replace(/^[^.]+$/, "$&.lua");
    void attempt(() => Promise.resolve({ name: file, text: startOf(file) }));
  }

  function remove(path: string) {
    const rest = Object.entries(draft.files).filter(([other]) => other !== path);
    bench.change({ files: Object.fromEntries(rest) });
  }

  return (
    <Dialog title="Files" onClose={onClose}>
      <ul class="files">
        {Object.keys(draft.files).map((path) => (
          <li key={path}>
            <button class="bare" onClick={() => show(path)}>
              {path}
            </button>
            {removing.value === path ? (
              <button onClick={() => remove(path)}>Remove it for good</button>
            ) : (
              path !== mainOf(draft) && (
                <button
                  class="bare"
                  aria-label={`Remove ${path}`}
                  onClick={() => (removing.value = path)}
                >
                  <Icon name="bin" />
                </button>
              )
            )}
          </li>
        ))}
      </ul>
      <div class="adding">
        <div class="joined">
          <input
            aria-label="Name of the new file"
            placeholder="helper.lua"
            autocapitalize="off"
            onInput={(event) => (name.value = event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && (event.preventDefault(), addNamed())}
          />
          <button onClick={addNamed}>Add</button>
        </div>
        <Opener
          label="Add a file of yours"
          open={([file]) => file && attempt(() => readData(file))}
        />
      </div>
      <Trouble text={trouble.value} />
      <p class="aside">
        A script reads <code>helper.lua</code> by <code>require("helper")</code>, and every draft
        can require one named like <code>lib/dice.lua</code>. A setting names a map or a sheet as in{" "}
        <code>"@cave.txt"</code> or <code>"@prices.csv"</code>.
      </p>
    </Dialog>
  );
}
