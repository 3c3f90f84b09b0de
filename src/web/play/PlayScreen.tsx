// A game on a screen of its own, from a link or from a save.
import { useSignal, useSignalEffect } from "@preact/signals";
import { go, HOME, rememberSave } from "../app/route";
import { Refusal } from "../engine/protocol";
import type { Setup } from "../engine/setup";
import { useDataDrop, withData } from "../setup/data";
import { SetupDialog } from "../setup/SetupDialog";
import { readLink, writeLink } from "../share/link";
import { ShareDialog } from "../share/ShareDialog";
import { readWhole } from "../store/keep";
import { Save } from "../store/saves";
import { Bar, Tool } from "../ui/Bar";
import { useLoaded, useOwned } from "../ui/hooks";
import { report } from "../ui/notices";
import { Refused } from "../ui/Refused";
import { broughtIn, mendInstead, modThis, startOnce } from "../workshop/starting";
import { Play } from "./Play";
import { Table } from "./table";

async function open(table: Table, link: string, key?: string) {
  const [save, whole] = await readWhole(async () => key && Save.open(key));
  if (save) return table.resume(save);
  if (!link && whole) throw new Refusal("That game is no longer kept in this browser.");
  if (!link) throw new Refusal("This browser's storage can't be read. Reload, to try again.");
  const setup = await readLink(link);
  await table.start(setup);
  if (!table.scene.value) await mendInstead(setup, table.failure.value);
  return setup;
}

export function PlayScreen({ link, save }: { link: string; save?: string }) {
  const table = useOwned(() => new Table());
  const { value: linked, trouble } = useLoaded(() => open(table, link, save), []);
  const dialog = useSignal<"share" | Setup>();
  const close = () => (dialog.value = undefined);
  useDataDrop(async (file) => go(await writeLink(await withData(await table.setup(), file))));
  useSignalEffect(() => void (table.saver.key.value && rememberSave(table.saver.key.value)));

  const about = table.about.value;
  const failure = table.failure.value;
  const refusal = trouble ?? (about ? undefined : failure);
  if (refusal) {
    return (
      <Refused title="That game can't be opened" why={refusal}>
        Your games and drafts are as they were. <a href={HOME}>Choose a game</a>
        {linked && broughtIn(linked) && (
          <button onClick={() => startOnce(() => modThis(linked))}>
            Open its script in the workshop
          </button>
        )}
      </Refused>
    );
  }
  const daily = about?.daily && `${about.practice ? "practice at" : "the game of"} ${about.daily}`;
  const mods = about?.mods.length ? `with ${about.mods.join(", ")}` : "";
  return (
    <div class="screen">
      <Bar title={about?.title} subtitle={[about?.name, daily, mods].filter(Boolean).join(", ")}>
        <Tool
          icon="setup"
          label="Set up"
          disabled={!about}
          onClick={() => void table.setup().then((setup) => (dialog.value = setup), report)}
        />
        <Tool
          icon="mod"
          label="Mod"
          disabled={!about}
          onClick={() => startOnce(async () => modThis(await table.setup(), failure))}
        />
        <Tool
          icon="share"
          label="Share"
          disabled={!about}
          onClick={() => (dialog.value = "share")}
        />
      </Bar>
      <main class="stage">
        <Play table={table} onShare={() => (dialog.value = "share")} />
      </main>
      {dialog.value === "share" && <ShareDialog table={table} onClose={close} />}
      {typeof dialog.value === "object" && (
        <SetupDialog title={about?.title ?? ""} from={dialog.value} onClose={close} />
      )}
    </div>
  );
}
