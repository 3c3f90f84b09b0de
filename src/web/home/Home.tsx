import { Cover, COVERED, coveredFirst } from "../art/covers";
import { catalog } from "../engine/catalog";
import { useArrival, useLoaded, useTitle } from "../ui/hooks";
import { Trouble } from "../ui/Trouble";
import { Backup } from "./Backup";
import { Dailies } from "./Dailies";
import { Drafts } from "./Drafts";
import { GameCard } from "./GameCard";
import { OwnGame } from "./OwnGame";
import { Unfinished } from "./Unfinished";

export function Home() {
  useTitle();
  const { value: listings = [], trouble } = useLoaded(catalog, []);
  const games = coveredFirst(listings.filter((listing) => !listing.game));
  const covered = games.filter((game) => COVERED.includes(game.name));
  const others = games.filter((game) => !covered.includes(game));
  return (
    <div class="home">
      <header class="masthead">
        <h1 ref={useArrival()} tabIndex={-1}>
          typein
        </h1>
        <p>Games that people once typed in from magazines. Play them, then change the rules.</p>
        <nav>
          <a href="#/scores">Scores</a>
          <a href="#/about">About</a>
        </nav>
      </header>
      <main>
        <Trouble text={trouble} />
        {games.length > 0 && (
          <>
            <OwnGame />
            <Unfinished listings={listings} />
            <div class="games">
              {covered.map((game) => (
                <GameCard game={game} listings={listings}>
                  <Cover game={game.name} />
                </GameCard>
              ))}
            </div>
            <Dailies listings={listings} />
            <section>
              <h2>Also in this issue</h2>
              <div class="games small">
                {others.map((game) => (
                  <GameCard game={game} listings={listings} />
                ))}
              </div>
            </section>
            <Drafts listings={listings} />
            <Backup />
          </>
        )}
      </main>
    </div>
  );
}
