// The ways to hand a game on: a link, a page of its own, a save, and its scripts.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Setup } from "../engine/setup";
import type { Table } from "../play/table";
import { CopyField } from "../ui/CopyField";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { report } from "../ui/notices";
import { Trouble } from "../ui/Trouble";
import { download, downloadScripts } from "./download";
import { HandIn } from "./HandIn";
import { writeLink } from "./link";
import { pageOf } from "./own-page";

const LONG_LINK = 2000; // characters

function Link({ setup, title }: { setup: Setup; title: string }) {
  const seeded = useSignal(true);
  const { value: link, trouble } = useLoaded(
    () => writeLink(seeded.value ? setup : { ...setup, seed: undefined }),
    [setup, seeded.value],
  );
  if (!link) return <Trouble text={trouble} />;
  const name = setup.mods?.at(-1) ?? setup.game;
  const exportPage = async () => download(`${name}.html`, await pageOf(title, setup));
  return (
    <>
      <CopyField label="Link" text={location.href.replace(/#.*/, "") + link} />
      {setup.seed && (
        <label class="check">
          <input
            type="checkbox"
            checked={seeded.value}
            onChange={() => (seeded.value = !seeded.value)}
          />
          The very same game, with my seed
        </label>
      )}
      <p class="aside">
        {setup.files ? "The scripts are in the link itself. " : ""}
        {location.protocol === "file:"
          ? "This page is a file on your machine, so the link works only here. Send a page of its own, or put this file on any web host."
          : link.length > LONG_LINK
            ? "Some chat programs cut a link this long. A page of its own always arrives whole."
            : "It needs no account, and gives none of your answers away."}
      </p>
      <div class="offer">
        <button onClick={() => void exportPage().catch(report)}>Export a page</button>
        <p>One file that deals a fresh game like this each time, even offline.</p>
      </div>
    </>
  );
}

interface Props {
  table: Table;
  /** What to share, if that is not the game in play. */
  load?: () => Promise<Setup>;
  onClose: () => void;
  children?: ComponentChildren;
}

export function ShareDialog({ table, load = () => table.setup(), onClose, children }: Props) {
  const { value: setup, trouble } = useLoaded(load, [table]);
  const { title = "typein", game = "game" } = table.about.value ?? {};
  const files = setup?.files;
  return (
    <Dialog title="Share" onClose={onClose}>
      {children}
      {setup ? <Link setup={setup} title={title} /> : <Trouble text={trouble} />}
      {table.about.value && <HandIn table={table} />}
      {files && (
        <div class="offer">
          <button onClick={() => void downloadScripts(setup.mods?.at(-1) ?? game, files)}>
            Download the scripts
          </button>
          <p>
            For the terminal program, in a folder named <code>mods</code>.
          </p>
        </div>
      )}
    </Dialog>
  );
}
