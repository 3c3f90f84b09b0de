import { useSignal } from "@preact/signals";
import type { Listing } from "../engine/protocol";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { Folder } from "./folder";
import { copyShipped, newGame, newMod, newProgram, startOnce } from "./starting";

/** "Zoë's Game" is "zoes-game", which a file and a link can hold. */
const asName = (typed: string) =>
  typed
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .match(/\w+/g)
    ?.join("-");

export function NewDraftDialog({
  listings,
  onClose,
}: {
  listings: Listing[];
  onClose: () => void;
}) {
  const typed = useSignal("");
  const name = asName(typed.value);
  const { value: folder } = useLoaded(() => Folder.read(), []);
  const offer = (title: string, summary: string, start: (name?: string) => Promise<void>) => (
    <button type="button" onClick={() => startOnce(() => start(name))}>
      <b>{title}</b> <span class="aside">{summary}</span>
    </button>
  );
  return (
    <Dialog title="Start a mod" onClose={onClose}>
      <form class="starts" onSubmit={(event) => event.preventDefault()}>
        <label class="field">
          <b>Its name</b>
          <input
            placeholder="optional"
            maxLength={60}
            autocapitalize="off"
            onInput={(event) => (typed.value = event.currentTarget.value)}
          />
          {typed.value !== (name ?? "") && (
            <span class="aside">
              {name ? `It will be ${name}.` : "With no a to z or digit, it gets a stock name."}
            </span>
          )}
        </label>
        <h3>From a template</h3>
        {listings.map(
          (game) =>
            !game.game &&
            offer(game.title, "A mod, with every rule ready to change", (name) =>
              newMod(game.name, name),
            ),
        )}
        {folder?.drafts.map(
          (game) =>
            !game.game &&
            !game.classic &&
            offer(game.name, "A mod of your own game", (name) =>
              newMod(game.name, name, folder.parcel(game)),
            ),
        )}
        {offer("A new game", "A small one that works, to grow your own from", newGame)}
        {offer("An ordinary Lua program", "With print and io.read", newProgram)}
        <h3>From a copy</h3>
        {listings.map(
          (mod) =>
            !mod.builtIn && offer(mod.name, mod.summary, (name) => copyShipped(mod.name, name)),
        )}
      </form>
    </Dialog>
  );
}
