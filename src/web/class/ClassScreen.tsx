// A teacher's screen: the pupils' saves, ranked as `typein scores FOLDER` ranks them.
import { useEffect, useMemo } from "preact/hooks";
import { catalog } from "../engine/catalog";
import { download } from "../share/download";
import { Bar } from "../ui/Bar";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Opener } from "../ui/Opener";
import { Styled } from "../ui/Styled";
import { Trouble } from "../ui/Trouble";
import { ClassTable } from "./ClassTable";
import { handedIn, handIn, rank, type Ranking } from "./ranking";

const BYTE_ORDER_MARK = "\uFEFF"; // without it, Excel reads accents as Windows-1252

const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

function Results({ tables, passedOver, csv }: Ranking) {
  const { value: listings } = useLoaded(catalog, []);
  const titleOf = (game: string) => listings?.find((listing) => listing.name === game)?.title;
  return (
    <>
      {tables.length > 0 && (
        <div class="choices">
          <button class="primary" onClick={() => download("class.csv", BYTE_ORDER_MARK + csv)}>
            <Icon name="download" /> Download the CSV
          </button>
        </div>
      )}
      {tables.map((table) => (
        <ClassTable table={table} title={titleOf(table.game)} />
      ))}
      {passedOver.length > 0 && (
        <section class="card">
          <h2>Passed over</h2>
          <ul class="passed-over">
            {passedOver.map((text) => (
              <li>
                <Styled text={text} />
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}

function summary({ tables, passedOver }: Ranking): string {
  const saves = counted(tables.flatMap((table) => table.rows).length, "save");
  const rest = passedOver.length > 0 && `, and ${counted(passedOver.length, "file")} passed over`;
  return `${saves}${rest || ""}.`;
}

function Ranked({ files }: { files: File[] }) {
  const stop = useMemo(() => new AbortController(), [files]);
  useEffect(() => () => stop.abort(), [stop]);
  const { value, trouble } = useLoaded(
    async () => ({ files, ranking: await rank(files, stop.signal) }),
    [files],
  );
  const ranking = value?.files === files ? value.ranking : undefined;
  return (
    <>
      <Trouble text={trouble} />
      <p role="status">
        {ranking ? summary(ranking) : !trouble && `Playing ${counted(files.length, "file")} again…`}
      </p>
      {ranking && <Results {...ranking} />}
    </>
  );
}

export function ClassScreen() {
  const files = handedIn.value;
  return (
    <>
      <Bar title="Rank a class" />
      <main class="home class">
        <section class="card tray">
          <h2>Drop the pupils' saves here</h2>
          <p>
            Give everyone the same link, with a seed in it, and collect a save from each. Every game
            is played again to work out its score. The saves stay on this machine, and out of your
            own games and scores.
          </p>
          <div class="choices">
            <Opener label="Choose saves" multiple open={handIn} />
            <Opener label="Choose a folder" folder open={handIn} />
            {files.length > 0 && <button onClick={() => (handedIn.value = [])}>Start again</button>}
          </div>
        </section>
        {files.length > 0 && <Ranked files={files} />}
      </main>
    </>
  );
}
