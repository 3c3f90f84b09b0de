import { useSignal } from "@preact/signals";
import { go, goToSave } from "../app/route";
import { expect, type Event, type Listing } from "../engine/protocol";
import { plainLink } from "../share/link";
import { askRecord } from "../store/record";
import { forgetSave, listSaves, type Entry } from "../store/saves";
import { counted } from "../ui/numbers";
import { Shelf, type Kept } from "./Shelf";
import { useKept } from "./useKept";
import { joined, varietyInWords } from "./words";

const FIRST_FEW = 3;

function gameCard({ key, title, mods, set, daily, name, foreign, turns, changed }: Entry): Kept {
  const when = new Date(changed).toLocaleString("en-GB", {
    day: "numeric",
    month: "short",
    hour: "2-digit",
    minute: "2-digit",
  });
  const whose = foreign ? `from ${name ?? "a file"}` : name;
  return {
    title,
    detail: joined(
      whose,
      varietyInWords({ isDaily: Boolean(daily), mods, set }),
      `${counted(turns, "turn")} in`,
      when,
    ),
    open: () => goToSave(key),
    forget: () => forgetSave(key),
  };
}

/** A friend's scripts are only in the save of the game that led to the level. */
function levelCard(level: Event<"level">, listings: Listing[], saves: Entry[]): Kept[] {
  const before = saves.find((save) => save.id === level.after);
  const open = level.installed
    ? () => go(plainLink(level))
    : before && (() => goToSave(before.key));
  const title = before?.title ?? listings.find((each) => each.name === level.game)?.title;
  const detail = joined(varietyInWords(level), "on to the next level");
  return open ? [{ title: title ?? level.game, detail, open }] : [];
}

async function cards(listings: Listing[]): Promise<Kept[]> {
  const [saves, events] = await Promise.all([listSaves(), askRecord(["levels"])]);
  const games = saves.filter((save) => save.state === "unfinished");
  const levels = expect(events, "level");
  return [...levels.flatMap((level) => levelCard(level, listings, saves)), ...games.map(gameCard)];
}

export function Unfinished({ listings }: { listings: Listing[] }) {
  const all = useSignal(false);
  const { value: items = [] } = useKept(() => cards(listings));
  if (items.length === 0) return null;
  return (
    <section>
      <h2>Carry on</h2>
      <Shelf items={all.value ? items : items.slice(0, FIRST_FEW)} />
      {items.length > FIRST_FEW && (
        <button class="bare more" onClick={() => (all.value = !all.value)}>
          {all.value ? "Show fewer" : `Show all ${items.length}`}
        </button>
      )}
    </section>
  );
}
