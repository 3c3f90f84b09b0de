// The steps of docs/modding.md, one at a time. read-tutorial.mjs makes them when the page is built.
import { signal } from "@preact/signals";
import { h, type ComponentChildren } from "preact";
import { cargo, type Prose } from "../engine/cargo";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { begin, copyShipped, startOnce } from "./starting";

// These outlast a draft, since each example opens as another.
export const learning = signal(false);
const place = signal<string>();

const examplesIn = (body: Prose[]) =>
  body.filter((part) => typeof part !== "string" && "example" in part);

export async function startLearning() {
  const [first] = examplesIn((await cargo).tutorial.flatMap((step) => step.body));
  [learning.value, place.value] = [true, undefined];
  if (first) await begin({ name: first.example, files: first.files }, { learning: true });
}

function drawn(part: Prose): ComponentChildren {
  const action = (style: string, act: () => void, ...label: ComponentChildren[]) => (
    <button class={style} onClick={act}>
      {label}
    </button>
  );
  if (typeof part === "string") return part;
  if ("tag" in part) return h(part.tag, null, part.children.map(drawn));
  if ("step" in part)
    return action("link", () => (place.value = part.step), part.children.map(drawn));
  if ("shipped" in part)
    return action("link", () => startOnce(() => copyShipped(part.shipped)), part.shipped);
  const { example: name, files } = part;
  const open = () => startOnce(() => begin({ name, files }));
  return action("example", open, <Icon name="mod" />, `Open ${name}`);
}

/** It starts at the step that the draft is an example of. */
export function Tutorial({ draft }: { draft: string }) {
  const { value: all = [] } = useLoaded(async () => (await cargo).tutorial, []);
  const own = all.find(({ body }) => examplesIn(body).some(({ example }) => example === draft));
  const at = Math.max(
    all.findIndex(({ anchor }) => anchor === (place.value ?? own?.anchor)),
    0,
  );
  const step = all[at];
  const turnTo = (index: number) => (place.value = all[index]?.anchor);
  return (
    <section class="tutorial card" aria-label="Tutorial">
      <div class="tutorial-steps">
        <button aria-label="Step before" disabled={at === 0} onClick={() => turnTo(at - 1)}>
          <Icon name="back" />
        </button>
        <select
          aria-label="Step"
          value={at}
          onChange={(event) => turnTo(event.currentTarget.selectedIndex)}
        >
          {all.map(({ title }, index) => (
            <option value={index}>{`${index + 1}. ${title}`}</option>
          ))}
        </select>
        <button
          aria-label="Next step"
          disabled={at === all.length - 1}
          onClick={() => turnTo(at + 1)}
        >
          <Icon name="back" />
        </button>
      </div>
      <article key={at} tabIndex={0} aria-label={step?.title}>
        {step?.body.map(drawn)}
      </article>
    </section>
  );
}
