import type { Event } from "../engine/protocol";
import { joined, marksInWords, outcomeOf, varietyInWords } from "../home/words";

type Table = Event<"class-table">;

function Row({ row, withSeed }: { row: Table["rows"][number]; withSeed: boolean }) {
  const { outcome, reason, verdict, marks } = row;
  const how = [reason === outcome ? "" : reason, verdict].filter(Boolean).join(", ");
  const seed = withSeed && row.seed && `seed ${row.seed}`;
  return (
    <tr>
      <td class="figure">{row.rank}</td>
      <th scope="row" title={row.file}>
        {row.name}
      </th>
      <td class="figure">{row.points}</td>
      <td>
        {outcome === "unfinished" ? "Unfinished" : outcomeOf(outcome, how)}
        {marks && <b class="marks"> * {marksInWords(marks)}</b>}
        <span class="aside">{[seed, row.note].filter(Boolean).join("; ")}</span>
      </td>
    </tr>
  );
}

export function ClassTable({ table, title }: { table: Table; title?: string }) {
  const { game, isDaily, mods, set, seed, daily, remark, rows } = table;
  const day = isDaily && `the game of ${daily ?? "the day"}`;
  const puzzle = joined(day, varietyInWords({ mods, set }), seed && `seed ${seed}`);
  return (
    <section class="card">
      <h2>
        {title ?? game} <small>{puzzle}</small>
      </h2>
      {remark && <p class="remark">{remark}.</p>}
      <table>
        <thead>
          <tr>
            <th class="figure">Rank</th>
            <th>Name</th>
            <th class="figure">Score</th>
            <th>Result</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <Row row={row} withSeed={!seed && !daily} />
          ))}
        </tbody>
      </table>
      {rows.some((row) => row.marks) && (
        <p class="aside">
          * Played with undo, a hint, a reload or a bot, or after another try, and so placed below
          the rest.
        </p>
      )}
    </section>
  );
}
