import { CLASS, goToSave, HOME } from "../app/route";
import { catalog } from "../engine/catalog";
import { expect, type Event } from "../engine/protocol";
import { askRecord } from "../store/record";
import { listSaves, type Entry } from "../store/saves";
import { Bar } from "../ui/Bar";
import { Trouble } from "../ui/Trouble";
import { Dailies } from "./Dailies";
import { useKept } from "./useKept";
import { joined, marksInWords, outcomeOf, varietyInWords } from "./words";

async function load() {
  const [events, listings, saves] = await Promise.all([
    askRecord(["scores"]),
    catalog(),
    listSaves(),
  ]);
  return { tables: expect(events, "bests"), listings, saves };
}

function Row({ score, save }: { score: Event<"bests">["rows"][number]; save?: string }) {
  const date = new Date(score.date).toLocaleDateString("en-GB", { dateStyle: "medium" });
  const row = (
    <>
      <b>{score.points}</b> {outcomeOf(score.outcome, score.verdict)}{" "}
      <span class="aside">{joined(score.name, date, marksInWords(score.marks))}</span>
    </>
  );
  return (
    <li value={score.rank}>
      {save ? (
        <button class="bare" title="Open this game" onClick={() => goToSave(save)}>
          {row}
        </button>
      ) : (
        row
      )}
    </li>
  );
}

function Bests({ bests, title, saves }: { bests: Event<"bests">; title?: string; saves: Entry[] }) {
  return (
    <section class="card bests">
      <h2>
        {title ?? bests.game} <small>{varietyInWords(bests)}</small>
      </h2>
      <p>
        Won {bests.wins} of {bests.games}
      </p>
      <ol>
        {bests.rows.map((score) => (
          <Row score={score} save={saves.find((save) => save.id === score.id)?.key} />
        ))}
      </ol>
    </section>
  );
}

export function Scores() {
  const { value, trouble } = useKept(load);
  const titleOf = (game: string) => value?.listings.find((listing) => listing.name === game)?.title;
  return (
    <>
      <Bar title="Scores" />
      <main class="home">
        <Trouble text={trouble} />
        {value && (
          <>
            <Dailies listings={value.listings} />
            {value.tables.length === 0 && (
              <p>
                No scores yet. <a href={HOME}>Finish a game</a>, and it will be here.
              </p>
            )}
            <div class="games">
              {value.tables.map((bests) => (
                <Bests bests={bests} title={titleOf(bests.game)} saves={value.saves} />
              ))}
            </div>
          </>
        )}
        <p>
          Teaching? <a href={CLASS}>Rank a class</a> from the saves that the pupils hand in.
        </p>
      </main>
    </>
  );
}
