// The workshop's door: the drafts that there are, and the ways to start one.
import { useSignal } from "@preact/signals";
import { goToDraft } from "../app/route";
import type { Listing } from "../engine/protocol";
import { openFile, openFolder } from "../share/open";
import { forgetDraft, listDrafts } from "../store/drafts";
import { Icon } from "../ui/Icon";
import { Opener } from "../ui/Opener";
import { NewDraftDialog } from "../workshop/NewDraftDialog";
import { startOnce } from "../workshop/starting";
import { startLearning } from "../workshop/Tutorial";
import { Shelf } from "./Shelf";
import { useKept } from "./useKept";

export function Drafts({ listings }: { listings: Listing[] }) {
  const starting = useSignal(false);
  const { value: drafts = [] } = useKept(listDrafts);
  const items = drafts.map(({ name, game }) => ({
    title: name,
    detail: game ? `a mod of ${game === "*" ? "any game" : game}` : "your own",
    open: () => goToDraft(name),
    forget: () => forgetDraft(name),
  }));
  return (
    <section>
      <div class="card invitation">
        <div>
          <h2>The workshop</h2>
          <p>
            Every rule here is a few lines of Lua. Change one beside the running game, see whether
            it is still fair, and send it to a friend as a link.
          </p>
          <div class="choices">
            <button class="primary" onClick={() => (starting.value = true)}>
              <Icon name="mod" /> Start a mod
            </button>
            <button onClick={() => startOnce(startLearning)}>
              <Icon name="rules" /> Learn how
            </button>
            <Opener
              label="Open a save or a script"
              open={async ([file]) => file && openFile(file)}
            />
            <Opener label="Open a folder" folder open={openFolder} />
          </div>
        </div>
        <pre aria-hidden="true">
          {'10  return {\n20    game = "wumpus",\n30    settings = { pits = 4 },\n40  }'}
        </pre>
      </div>
      <Shelf items={items} />
      {starting.value && (
        <NewDraftDialog listings={listings} onClose={() => (starting.value = false)} />
      )}
    </section>
  );
}
