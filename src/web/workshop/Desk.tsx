// The editor, with its buttons and whatever is wrong.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { ownerOf } from "../store/drafts";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { counted } from "../ui/numbers";
import { Trouble } from "../ui/Trouble";
import type { Bench } from "./bench";
import { blame } from "./blame";
import type { Editor } from "./editor";
import { FilesDialog } from "./FilesDialog";

function Tested({ passed, failures }: { passed: number; failures: string[] }) {
  const all = passed + failures.length;
  if (all === 0) return <>It has no tests yet. Under Learn, “Check it” shows how to write one.</>;
  if (passed === all) return <span class="good">{counted(all, "test")} passed.</span>;
  return <span class="danger">{`${passed} of ${counted(all, "test")} passed.`}</span>;
}

export function Desk({ bench, run }: { bench: Bench; run: (afresh: boolean) => void }) {
  // Only now, so that a game starts without setting CodeMirror up.
  const { value: loaded } = useLoaded(() => import("./editor"), []);
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<Editor>(null);
  const filing = useSignal(false);
  const { files, classic, game } = bench.draft.value;
  const [shown, tested, heldUp] = [bench.shown.value, bench.tested.value, bench.heldUp.value];
  const troubles = bench.troubles.value;

  function showFile() {
    const [{ name, files }, path] = [bench.draft.value, bench.shown.value];
    // Without the draft's name, which can change under it.
    const key = ownerOf(path) === name ? path.slice(name.length) : path;
    editor.current?.show(key, files[path] ?? "");
  }

  useLayoutEffect(() => {
    if (!loaded) return;
    editor.current = new loaded.Editor(holder.current as HTMLElement, {
      onChange: (text) =>
        bench.change({ files: { ...bench.draft.value.files, [bench.shown.value]: text } }),
      onRun: () => run(false),
      declarations: () => bench.declarations.value,
    });
    return () => editor.current?.close();
  }, [loaded]);

  useLayoutEffect(showFile, [loaded, shown, files[shown]]);

  useEffect(() => {
    const place = blame(troubles.join("\n"), files);
    editor.current?.unmark();
    if (!place) return;
    bench.shown.value = place.path;
    showFile();
    editor.current?.mark(place.line, place.words);
  }, [loaded, troubles[0], bench.runs.value]);

  return (
    <section class="desk card" aria-label="Editor">
      <div class="desk-tools">
        <button
          class="primary"
          title="Ctrl+Enter. The answers that still fit are kept."
          onClick={() => run(false)}
        >
          <Icon name="run" /> Run
        </button>
        <button onClick={() => run(true)}>New game</button>
        <button title="Plays the script’s own tests" onClick={() => void bench.test()}>
          Test
        </button>
        <button onClick={() => (filing.value = true)}>Files</button>
        {Object.keys(files).length > 1 && (
          <select
            aria-label="File"
            value={shown}
            onChange={(event) => (bench.shown.value = event.currentTarget.value)}
          >
            {Object.keys(files).map((path) => (
              <option>{path}</option>
            ))}
          </select>
        )}
        {(classic || (!game && bench.fault.value)) && (
          <label class="check">
            <input
              type="checkbox"
              checked={classic}
              onChange={() => (bench.change({ classic: !classic }), run(false))}
            />
            An ordinary program
          </label>
        )}
        <span class="aside keys">Ctrl+Enter runs · Ctrl+Space completes</span>
      </div>
      <div class="editor" ref={holder} />
      <div class="findings" tabIndex={troubles.length > 0 ? 0 : undefined}>
        <p role="status">
          {tested && <Tested {...tested} />}
          {heldUp && (
            <b class="danger">Mend this error first: “{heldUp}” needs a script that runs.</b>
          )}
        </p>
        {troubles.map((text) => (
          <Trouble text={text} />
        ))}
      </div>
      {filing.value && <FilesDialog bench={bench} onClose={() => (filing.value = false)} />}
    </section>
  );
}
