// The editor beside the game. Where there is no room for both, they are two tabs.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { HOME } from "../app/route";
import { Refusal } from "../engine/protocol";
import { Play } from "../play/Play";
import { useDataDrop } from "../setup/data";
import { downloadScripts } from "../share/download";
import { ShareDialog } from "../share/ShareDialog";
import { readDraft, type Draft } from "../store/drafts";
import { Bar, Tool } from "../ui/Bar";
import { useLoaded, useOwned } from "../ui/hooks";
import { Refused } from "../ui/Refused";
import { Bench } from "./bench";
import { Desk } from "./Desk";
import { FairDialog } from "./FairDialog";

function Open({ draft }: { draft: Draft }) {
  const bench = useOwned(() => new Bench(draft));
  const dialog = useSignal<"share" | "fair">();
  const tab = useSignal<"Code" | "Game">("Code");
  const close = () => (dialog.value = undefined);
  useEffect(() => void bench.open(), []);

  /** What follows is about the draft as it is in the editor, so that must run first. */
  async function runThen(action: () => void, afresh = false) {
    if (await bench.run(afresh)) action();
    else tab.value = "Code";
  }
  const run = (afresh: boolean) => void runThen(() => (tab.value = "Game"), afresh);
  const show = (which: "share" | "fair") => () => void runThen(() => (dialog.value = which));

  // A map or a sheet joins the draft, for its script to name. The editor starts afresh, to show it.
  const drops = useSignal(0);
  useDataDrop(async (file) => {
    const { name, files } = bench.draft.value;
    const path = `${name}/init.lua` in files ? `${name}/${file.name}` : file.name;
    bench.change({ files: { ...files, [path]: file.text } });
    drops.value++;
    await bench.run();
  });

  const { name, files } = bench.draft.value;
  return (
    <div class="screen">
      <Bar title={name} subtitle="in the workshop">
        <Tool icon="fair" label="Is it fair?" onClick={show("fair")} />
        <Tool icon="download" label="Download" onClick={() => void downloadScripts(name, files)} />
        <Tool icon="share" label="Share" onClick={show("share")} />
      </Bar>
      <main class={`workshop on-${tab.value.toLowerCase()}`}>
        <div class="tabs">
          {(["Code", "Game"] as const).map((each) => (
            <button aria-pressed={tab.value === each} onClick={() => (tab.value = each)}>
              {each}
            </button>
          ))}
        </div>
        <Desk key={drops.value} bench={bench} run={run} />
        <div class="stage">
          {bench.table.about.value ? (
            <Play table={bench.table} onShare={show("share")} />
          ) : (
            <p class="vacant">The game appears here once the script runs.</p>
          )}
        </div>
      </main>
      {dialog.value === "share" && <ShareDialog table={bench.table} onClose={close} />}
      {dialog.value === "fair" && <FairDialog bench={bench} onClose={close} />}
    </div>
  );
}

async function load(name: string) {
  const draft = await readDraft(name);
  if (!draft) throw new Refusal(`This browser has no draft named "${name}".`);
  return draft;
}

export function Workshop({ name }: { name: string }) {
  const { value: draft, trouble } = useLoaded(() => load(name), []);
  if (!trouble) return draft ? <Open draft={draft} /> : null;
  return (
    <Refused title="No such draft" why={trouble}>
      A draft stays in the browser that it was written in; Share makes a link that carries it.{" "}
      <a href={HOME}>Choose a game</a>
    </Refused>
  );
}
