import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Listing } from "../engine/protocol";
import { SetupDialog } from "../setup/SetupDialog";
import { plainLink } from "../share/link";
import { Icon } from "../ui/Icon";

interface Props {
  game: Listing;
  listings: Listing[];
  children?: ComponentChildren;
}

/** A translation goes by its summary, which is in its own language. */
function Chips({ label, game, mods }: { label: string; game: string; mods: Listing[] }) {
  if (mods.length === 0) return null;
  return (
    <ul class="chips" aria-label={label}>
      {mods.map(({ name, summary, translation }) => (
        <li class={translation ? "translation" : undefined}>
          <a href={plainLink({ game, mods: [name] })} title={translation ? name : summary}>
            {(translation && summary) || name}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function GameCard({ game: { name, title, summary }, listings, children }: Props) {
  const settingUp = useSignal(false);
  const mods = listings.filter((mod) => mod.game === name);
  const Heading = children ? "h2" : "h3";
  return (
    <article class="card game">
      {children && (
        <a href={plainLink({ game: name })} tabIndex={-1} aria-hidden="true">
          {children}
        </a>
      )}
      <div class="blurb">
        <Heading>{title}</Heading>
        <p>{summary}.</p>
        <div class="choices">
          <a class="button primary" href={plainLink({ game: name })} aria-label={`Play ${title}`}>
            <Icon name="run" /> Play
          </a>
          <button aria-label={`Set up ${title}`} onClick={() => (settingUp.value = true)}>
            <Icon name="setup" /> Set up
          </button>
        </div>
        <Chips
          label={`Variants of ${title}`}
          game={name}
          mods={mods.filter((mod) => !mod.translation)}
        />
        <Chips
          label={`Translations of ${title}`}
          game={name}
          mods={mods.filter((mod) => mod.translation)}
        />
      </div>
      {settingUp.value && (
        <SetupDialog
          title={title}
          from={{ game: name }}
          onClose={() => (settingUp.value = false)}
        />
      )}
    </article>
  );
}
