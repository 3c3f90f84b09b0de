import { ownLink, ownTitle } from "../share/own-page";
import { Icon } from "../ui/Icon";

/** The way back to the game that an exported page opens on. */
export function OwnGame() {
  if (!ownLink) return null;
  return (
    <section class="card invitation">
      <h2>
        {ownTitle} <small>The game that this page was made for</small>
      </h2>
      <a class="button primary" href={ownLink}>
        <Icon name="run" /> Play a new game
      </a>
    </section>
  );
}
