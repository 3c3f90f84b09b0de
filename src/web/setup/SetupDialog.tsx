// A new game with other variants and settings. The form is made from the game's declarations.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { go } from "../app/route";
import { dataNamedIn, type Setup } from "../engine/setup";
import { writeLink } from "../share/link";
import { readData } from "../share/open";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { explain } from "../ui/notices";
import { Trouble } from "../ui/Trouble";
import { rootOf, vet } from "./data";
import { arranged, fieldsOf, valuesOf, wordsOf, type Values } from "./form";
import { Setting } from "./Setting";
import { variantsOf, withMods, type Variant } from "./variants";

const SEED = { key: "seed", help: "Any word or number. The same seed deals the same game" };

function Form({ from, variants }: { from: Setup; variants: Variant[] }) {
  const mods = useSignal(from.mods ?? []);
  const daily = useSignal(from.daily !== undefined);
  const values = useSignal(valuesOf(from.set));
  const seed = useSignal("");
  const brought = useSignal(from.files ?? {});
  const refusal = useSignal<string>();
  const had = useRef(new Set<string>()).current;
  const shown = daily.value ? (new Map() as Values) : values.value;

  function setupWith(keys: string[]): Setup {
    const base = withMods(from, mods.value, variants);
    const set = wordsOf(keys, shown);
    const files = { ...base.files, ...Object.fromEntries(dataNamedIn(set, brought.value)) };
    return { ...base, set, files, daily: daily.value ? from.daily : undefined };
  }

  const fromFiles = [...shown].filter(([, value]) => dataNamedIn([value], brought.value)[0]);
  const shaping = setupWith(fromFiles.map(([key]) => key));
  const basis = JSON.stringify(shaping);
  const { value: form, trouble } = useLoaded(async () => {
    refusal.value = undefined;
    return { fields: await fieldsOf(shaping), basis };
  }, [basis]);
  for (const { key } of form?.fields ?? []) had.add(key);
  const fields = arranged(form?.fields ?? [], [...shown.keys()], had);

  async function play() {
    const setup = setupWith(fields.map(({ key }) => key));
    if (!daily.value) setup.seed = seed.value.trim() || undefined;
    await vet(setup);
    go(await writeLink(setup));
  }

  async function choose(key: string, file: File) {
    const { name, text } = await readData(file);
    const others = [...values.value].filter(([each]) => rootOf(each) !== key);
    brought.value = { ...brought.value, [name]: text };
    values.value = new Map([...others, [key, `@${name}`]]);
    refusal.value = undefined;
  }

  function submit(event: Event) {
    event.preventDefault();
    play().catch((error) => (refusal.value = explain(error)));
  }

  const toggle = (name: string) =>
    (mods.value = mods.value.includes(name)
      ? mods.value.filter((mod) => mod !== name)
      : [...mods.value, name]);

  return (
    <form class="setup" onSubmit={submit}>
      {from.daily !== undefined && (
        <label class="check daily">
          <input
            type="checkbox"
            checked={daily.value}
            onChange={() => (daily.value = !daily.value)}
          />
          <span>
            <b>The game of {from.daily}</b>{" "}
            <span class="aside">Its settings and its seed are the same for everyone</span>
          </span>
        </label>
      )}
      <fieldset>
        <legend>Variants</legend>
        {variants.map(({ name, summary }) => (
          <label class="check variant" key={name}>
            <input
              type="checkbox"
              checked={mods.value.includes(name)}
              onChange={() => toggle(name)}
            />
            <span>
              <b>{name}</b> <span class="aside">{summary}</span>
            </span>
          </label>
        ))}
      </fieldset>
      <fieldset disabled={daily.value}>
        <legend>Settings</legend>
        {fields.map((field) => (
          <Setting
            key={field.key}
            field={field}
            value={shown.get(field.key) ?? ""}
            onInput={(value) => (values.value = new Map(values.value).set(field.key, value))}
            onFile={(file) =>
              void choose(field.key, file).catch((error) => (refusal.value = explain(error)))
            }
          />
        ))}
        {!daily.value && (
          <Setting field={SEED} value={seed.value} onInput={(value) => (seed.value = value)} />
        )}
      </fieldset>
      <div class="dialog-foot">
        <Trouble text={trouble ?? refusal.value} />
        <button class="primary" disabled={form?.basis !== basis}>
          Start this game
        </button>
      </div>
    </form>
  );
}

export function SetupDialog(props: { title: string; from: Setup; onClose: () => void }) {
  const { value: variants, trouble } = useLoaded(() => variantsOf(props.from), []);
  return (
    <Dialog title={`Set up ${props.title}`} onClose={props.onClose}>
      {variants ? <Form from={props.from} variants={variants} /> : <Trouble text={trouble} />}
    </Dialog>
  );
}
