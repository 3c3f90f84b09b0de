// Fur Trader.
import { Wilderness } from "../art/covers";
import { Pelt } from "../art/figures";
import { plain, Styled } from "../ui/Styled";
import type { Fur, MarketBoard } from "./shapes";
import { WorthChart } from "./WorthChart";

const MOST_PIPS = 10;

function Gauge({ label, value, full, state }: MarketBoard["gauges"][number]) {
  const pips = Math.min(Math.max(full, 1), MOST_PIPS);
  return (
    <div class={`gauge is-${state}`}>
      <span>{plain(label)}</span> <b>{value}</b>
      <div class="pips">
        {Array.from({ length: pips }, (_, n) => (
          <i class={n < (value / Math.max(full, 1)) * pips ? "full" : ""} />
        ))}
      </div>
    </div>
  );
}

function Row({ fur: { name, held, low, high, offer, trade }, coat }: { fur: Fur; coat: number }) {
  return (
    <tr class={trade ? "trading" : ""}>
      <th scope="row">
        <svg class="figure" viewBox="-50 -50 100 100" aria-hidden="true">
          <Pelt coat={coat} />
        </svg>
        {plain(name)}
      </th>
      <td class="held">{held}</td>
      <td>
        <div class="range">
          <span>{low}</span>
          <span class="track">
            {offer && <i class={offer.verdict} style={{ left: `${offer.place * 100}%` }} />}
          </span>
          <span>{high}</span>
        </div>
      </td>
      <td class="price">
        <b>{offer ? plain(offer.shown) : "?"}</b>{" "}
        <span class={`verdict ${offer?.verdict ?? ""}`}>{offer && plain(offer.label)}</span>
      </td>
    </tr>
  );
}

export function Market({ board }: { board: MarketBoard }) {
  const { words, post, robbed, ended } = board;
  const figure = (label: string, amount: string) => (
    <div>
      <dt>{plain(label)}</dt>
      <dd>{plain(amount)}</dd>
    </div>
  );
  return (
    <>
      <div class="vista">
        <svg viewBox="-400 10 1120 170" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
          <Wilderness post={post} robbed={robbed} ended={ended} />
        </svg>
        {[board.place, board.clock].map(
          (text) =>
            text && (
              <p>
                <Styled text={text} />
              </p>
            ),
        )}
      </div>
      <div class="stall">
        <div class="gauges">
          {board.gauges.map((gauge) => (
            <Gauge {...gauge} />
          ))}
        </div>
        <table class="furs">
          <thead>
            <tr>
              <th>{plain(words.fur)}</th>
              <th class="held">{plain(words.held)}</th>
              <th class="spread">{plain(words.range)}</th>
              <th class="price">
                {plain(words.price)} <span class="verdict" />
              </th>
            </tr>
          </thead>
          <tbody>
            {board.furs.map((fur, n) => (
              <Row key={fur.name} fur={fur} coat={n} />
            ))}
          </tbody>
        </table>
        <div class="purse">
          <div class="sums">
            <dl>
              {figure(words.cash, board.cash)}
              {figure(words.worth, board.worth)}
            </dl>
            {board.notes.map((note) => (
              <p>
                <Styled text={note} />
              </p>
            ))}
          </div>
          {board.chart && <WorthChart {...board.chart} />}
        </div>
      </div>
    </>
  );
}
