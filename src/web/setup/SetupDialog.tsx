// A new game with other variants and settings. The form is made from the game's declarations.
import { useSignal } from "@preact/signals";
import { go } from "../app/route";
import { askOnce } from "../engine/engine";
import { expectOne, type Field } from "../engine/protocol";
import { dataNamedIn, inMods, setupWords, type Setup } from "../engine/setup";
import { writeLink } from "../share/link";
import { readData } from "../share/open";
import { Dialog } from "../ui/Dialog";
import { useLoaded } from "../ui/hooks";
import { explain } from "../ui/notices";
import { Trouble } from "../ui/Trouble";
import { rootOf, vet } from "./data";
import { Setting } from "./Setting";
import { variantsOf, withMods, type Variant } from "./variants";

const SEED = { key: "seed", help: "Any word or number. The same seed deals the same game" };

const pairOf = (word: string) => word.split(/=(.*)/s, 2) as [string, string];

/** Those with a default come first. A part of one that was set, as in furs.rabbit, comes last. */
function arranged(fields: Field[], set: string[]) {
  const parts = set.filter(
    (key) =>
      fields.some((field) => rootOf(field.key) === rootOf(key)) &&
      !fields.some((field) => field.key === key),
  );
  return [
    ...fields.filter((field) => field.value),
    ...fields.filter((field) => !field.value),
    ...parts.map((key) => ({ key })),
  ];
}

function Form({ from, variants }: { from: Setup; variants: Variant[] }) {
  const mods = useSignal(from.mods ?? []);
  const values = useSignal(new Map(from.set?.map(pairOf)));
  const seed = useSignal("");
  const brought = useSignal(from.files ?? {});
  const refusal = useSignal<string>();
  const base = withMods(from, mods.value, variants);
  const { value: form, trouble } = useLoaded(async () => {
    refusal.value = undefined;
    return expectOne(await askOnce(["form", ...setupWords(base)], inMods(base.files)), "form");
  }, [mods.value]);
  const fields = arranged(form?.value ?? [], [...values.value.keys()]);
  const valueOf = (key: string) => values.value.get(key) ?? "";

  async function play() {
    const set = fields.flatMap(({ key }) =>
      valueOf(key).trim() ? `${key}=${valueOf(key).trim()}` : [],
    );
    const files = { ...base.files, ...Object.fromEntries(dataNamedIn(set, brought.value)) };
    const setup = { ...base, set, files, seed: seed.value.trim() || undefined };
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
      <fieldset>
        <legend>Settings</legend>
        {fields.map((field) => (
          <Setting
            key={field.key}
            field={field}
            value={valueOf(field.key)}
            onInput={(value) => (values.value = new Map(values.value).set(field.key, value))}
            onFile={(file) =>
              void choose(field.key, file).catch((error) => (refusal.value = explain(error)))
            }
          />
        ))}
        <Setting field={SEED} value={seed.value} onInput={(value) => (seed.value = value)} />
      </fieldset>
      <div class="dialog-foot">
        <Trouble text={trouble ?? refusal.value} />
        <button class="primary" disabled={!form}>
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
