// The tutorial, the editor and the game, side by side. Where there is no room for that, they are tabs.
import { useSignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { HOME } from "../app/route";
import { Refusal } from "../engine/protocol";
import { Play } from "../play/Play";
import { useDataDrop } from "../setup/data";
import { downloadScripts } from "../share/download";
import { ShareDialog } from "../share/ShareDialog";
import type { Draft } from "../store/drafts";
import { Bar, Tool } from "../ui/Bar";
import { classes } from "../ui/classes";
import { useLoaded, useOwned } from "../ui/hooks";
import { report } from "../ui/notices";
import { Refused } from "../ui/Refused";
import { Bench, latestDraft } from "./bench";
import { Desk } from "./Desk";
import { FairDialog } from "./FairDialog";
import { withFile } from "./files";
import { takeArrival } from "./starting";
import { learning, Tutorial } from "./Tutorial";

const TABS = ["Learn", "Code", "Game"] as const;

function Open({ draft }: { draft: Draft }) {
  const bench = useOwned(() => new Bench(draft));
  const [arrival] = useState(takeArrival);
  const dialog = useSignal<"share" | "fair">();
  const tab = useSignal<(typeof TABS)[number]>(arrival.learning ? "Learn" : "Code");
  const close = () => (dialog.value = undefined);
  useEffect(() => void bench.open(arrival.fault), []);

  /** What follows is about the draft as it is in the editor, so that must run first. */
  async function runThen(running: Promise<boolean>, action: () => void) {
    if (await running) action();
    else tab.value = "Code";
  }
  const run = (afresh: boolean) => void runThen(bench.run(afresh), () => (tab.value = "Game"));
  const weigh = () => void runThen(bench.runFor("Is it fair?"), () => (dialog.value = "fair"));
  const share = () => (dialog.value = "share");

  // A map or a sheet joins the draft, for its script to name.
  useDataDrop(async (file) => {
    bench.change({ files: withFile(bench.draft.value, file.name, file.text).files });
    await bench.run();
  });

  function showFault(fault: string) {
    bench.fault.value = fault;
    tab.value = "Code";
    close();
  }

  const { name } = bench.draft.value;
  const download = async () => downloadScripts(name, await bench.parcel());
  return (
    <div class="screen">
      <Bar title={name} subtitle="in the workshop">
        <Tool
          icon="rules"
          label="Learn"
          aria-expanded={learning.value}
          onClick={() => (learning.value = !learning.value)}
        />
        <Tool icon="fair" label="Is it fair?" onClick={weigh} />
        <Tool icon="download" label="Download" onClick={() => void download().catch(report)} />
        <Tool icon="share" label="Share" onClick={share} />
      </Bar>
      <main
        class={classes({
          [`workshop on-${tab.value.toLowerCase()}`]: true,
          learning: learning.value,
        })}
      >
        <div class="tabs">
          {TABS.map((each) => (
            <button aria-pressed={tab.value === each} onClick={() => (tab.value = each)}>
              {each}
            </button>
          ))}
        </div>
        <Tutorial draft={draft.name} />
        <Desk bench={bench} run={run} />
        <div class="stage">
          {bench.table.about.value ? (
            <Play table={bench.table} onShare={share} />
          ) : (
            <p class="vacant">The game appears here once the script runs.</p>
          )}
        </div>
      </main>
      {dialog.value === "share" && (
        <ShareDialog table={bench.table} load={() => bench.shared()} onClose={close}>
          {bench.troubles.value.length > 0 && (
            <p>The script has an error. It is sent as it stands, for your friend to look at.</p>
          )}
        </ShareDialog>
      )}
      {dialog.value === "fair" && <FairDialog bench={bench} onFault={showFault} onClose={close} />}
    </div>
  );
}

async function load(name: string) {
  const draft = await latestDraft(name);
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
