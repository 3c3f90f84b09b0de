import { goToSave } from "../app/route";
import { coveredFirst } from "../art/covers";
import { expect, type Listing } from "../engine/protocol";
import { plainLink } from "../share/link";
import { askRecord } from "../store/record";
import { listSaves } from "../store/saves";
import { useToday } from "../ui/hooks";
import { PlayerName } from "./PlayerName";
import { useKept } from "./useKept";
import { joined, marksInWords, outcomeOf } from "./words";

async function standings(listings: Listing[]) {
  const games = coveredFirst(listings.filter((listing) => listing.daily && !listing.game));
  const saves = await listSaves();
  const events = await askRecord(["dailies", ...games.map((game) => game.name)]);
  return expect(events, "daily").map((daily) => ({
    ...daily,
    title: games.find((game) => game.name === daily.game)?.title,
    save: saves.find((save) => save.id === daily.id)?.key,
  }));
}

/** It opens the first try, finished or not, for as long as that is kept. */
function Ticket({ daily }: { daily: Awaited<ReturnType<typeof standings>>[number] }) {
  const { game, title, today, id, outcome, verdict, points, marks, streak, save } = daily;
  const open = (click: MouseEvent) => {
    if (!save) return;
    click.preventDefault();
    goToSave(save);
  };
  return (
    <a
      class={`ticket ${outcome ? "played" : ""}`}
      href={plainLink({ game, daily: today })}
      onClick={open}
    >
      <span class="stub" aria-hidden="true">
        {Number(today.slice(-2))}
      </span>
      <span>
        <b>{title}</b>{" "}
        <span>
          {outcome
            ? joined(`${outcomeOf(outcome, verdict)}, with ${points}`, marksInWords(marks))
            : id
              ? "Begun"
              : "Not played yet"}
          {streak > 0 && (
            <>
              {" "}
              · <span class="streak">streak {streak}</span>
            </>
          )}
        </span>
      </span>
    </a>
  );
}

export function Dailies({ listings }: { listings: Listing[] }) {
  const today = useToday();
  const { value: dailies = [] } = useKept(() => standings(listings), [today]);
  const date = new Date(`${today}T12:00`).toLocaleDateString("en-GB", {
    weekday: "long",
    day: "numeric",
    month: "long",
  });
  return (
    <section>
      <h2>
        Today’s games <small>{date}. The same for everyone, and the first try counts.</small>
      </h2>
      <ul class="tickets">
        {dailies.map((daily) => (
          <li>
            <Ticket daily={daily} />
          </li>
        ))}
      </ul>
      <PlayerName />
    </section>
  );
}
