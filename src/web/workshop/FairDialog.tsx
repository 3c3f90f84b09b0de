import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { grouped } from "../ui/numbers";
import { Trouble } from "../ui/Trouble";
import type { Bench } from "./bench";
import { FairChart, verdict, type Shown } from "./FairChart";
import { MINUTE, Simulation } from "./simulation";

const THINKER = "think"; // which plays any game, but takes about a second for each answer
const COUNTS = [MINUTE, 30, 200, 1000, 10000] as const;
const EFFORTS = [1, 10, 30, 100, 300];

function Running({ simulation, ...shown }: Shown & { simulation: Simulation }) {
  const { value: over, trouble } = useLoaded(() => simulation.run().then(() => true), []);
  useEffect(() => () => simulation.close(), []);
  if (trouble) return <Trouble text={trouble} />;
  const { games } = simulation;
  const [played, findings] = [simulation.played.value, simulation.findings.value];
  return (
    <>
      {!over && (
        <div class="running">
          <progress aria-label="Games played" value={simulation.progress.value} />
          <span>
            {grouped(played)} {games === MINUTE ? "so far" : `of ${grouped(games)}`}
          </span>
          <button onClick={() => simulation.close()}>Stop</button>
        </div>
      )}
      <div role="status" class="verdict">
        {over && <h3>{findings ? verdict(findings) : "Stopped before any game had ended."}</h3>}
      </div>
      {findings && <FairChart report={findings.report} {...shown} />}
    </>
  );
}

interface ChoiceProps<Value> {
  label: string;
  values: readonly Value[];
  value: Value;
  choose: (value: Value) => void;
}

function Choice<Value extends string | number>({
  label,
  values,
  value,
  choose,
}: ChoiceProps<Value>) {
  return (
    <select
      aria-label={label}
      value={value}
      onChange={(event) => choose(values[event.currentTarget.selectedIndex] ?? value)}
    >
      {values.map((each) => (
        <option value={each}>{typeof each === "number" ? grouped(each) : each}</option>
      ))}
    </select>
  );
}

interface Props {
  bench: Bench;
  onFault: (fault: string) => void;
  onClose: () => void;
}

export function FairDialog({ bench, onFault, onClose }: Props) {
  const setup = bench.setup();
  const chosen = useSignal<{ bot?: string; games?: Simulation["games"]; effort?: number }>({});
  // A count that suits one bot would take another all day.
  const choose = (change: typeof chosen.value) =>
    (chosen.value = change.bot ? change : { ...chosen.value, ...change });
  const {
    bot = bench.table.about.value?.advisor ? "best" : "random",
    games = bot === THINKER ? MINUTE : 200,
    effort = 10,
  } = chosen.value;
  const bots = [...new Set([bot, THINKER, ...(bench.declarations.value?.bots ?? [])])].sort();
  const setups = setup.mods ? [{ ...setup, mods: [] }, setup] : [setup];
  const key = `${bot} ${effort} ${games}`;
  const simulation = useMemo(() => new Simulation(setups, bot, effort, games), [key]);
  return (
    <Dialog title="Is it fair?" onClose={onClose}>
      <p class="sentence">
        The bot <Choice label="Bot" values={bots} value={bot} choose={(bot) => choose({ bot })} />{" "}
        plays{" "}
        <Choice label="Games" values={COUNTS} value={games} choose={(games) => choose({ games })} />{" "}
        games{setup.mods && ", each with your mod and without"}.
      </p>
      {bot === THINKER && (
        <p class="sentence aside">
          It works any rules out for itself, with{" "}
          <Choice
            label="Effort"
            values={EFFORTS}
            value={effort}
            choose={(effort) => choose({ effort })}
          />
          % of its usual effort. At 100% an answer takes a second or more.
        </p>
      )}
      <Running
        key={key}
        simulation={simulation}
        labels={[...(setup.mods ? ["Unmodded"] : []), bench.draft.value.name]}
        files={bench.draft.value.files}
        onFault={onFault}
      />
    </Dialog>
  );
}
