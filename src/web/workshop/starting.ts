// The ways to start a draft. Each opens it in the workshop.
import { draftLink, go, goInstead } from "../app/route";
import { cargo, shippedFiles } from "../engine/cargo";
import { askOnce } from "../engine/engine";
import { expectOne } from "../engine/protocol";
import { inMods, isData, type Scripts, type Setup } from "../engine/setup";
import { addDraft, freeName, listDrafts, ownerOf, renamed, type Draft } from "../store/drafts";
import { report } from "../ui/notices";
import { blame } from "./blame";
import { filesOf, picked } from "./folder";

const PROGRAM = `-- An ordinary Lua program, with print and io.read.
local secret = math.random(100)
print("I am thinking of a number from 1 to 100.")
repeat
  io.write("Your guess? ")
  local guess = tonumber(io.read())
  if guess then
    print(guess < secret and "Higher." or guess > secret and "Lower." or "That's it!")
  else
    print("That is not a number.")
  end
until guess == secret
`;

/** What the workshop is to show first. It is for one arrival, so it is no part of the address. */
interface Arrival {
  fault?: string;
  learning?: boolean;
}
let arrival: Arrival = {};

export function takeArrival(): Arrival {
  const taken = arrival;
  arrival = {};
  return taken;
}

let underWay: Promise<void> | undefined;

/** For a button. A second click, while the first is at work, would make a second draft. */
export function startOnce(start: () => Promise<void>) {
  underWay ??= start()
    .catch(report)
    .finally(() => (underWay = undefined));
}

type Start = Pick<Draft, "name" | "files" | "game"> & { classic?: boolean };

/** A draft that is this very script is opened again. Any other of its name is left alone. */
export async function begin(wanted: Start, { fault, learning }: Arrival = {}, goTo = go) {
  const isSame = ({ name, files }: Draft) =>
    [name, name.replace(/-\d+$/, "")].includes(wanted.name) &&
    Object.entries(renamed(wanted, name).files).every(([path, text]) => files[path] === text);
  const { name } =
    (await listDrafts()).find(isSame) ??
    (await addDraft({ ...wanted, classic: Boolean(wanted.classic) }));
  const moved = (place: string, owner: string) => (owner === wanted.name ? `mods/${name}` : place);
  arrival = { learning, fault: fault?.replace(/mods\/([^/:\n]+?)(?=\/|\.lua:)/g, moved) };
  goTo(draftLink(name));
}

/** What `typein new GAME NAME` writes. A game that is not shipped is in `files`. */
export async function newMod(
  game: string,
  wanted = `my-${game.replace(/^my-(.*)/, "$1-mod")}`,
  files?: Scripts,
) {
  const name = await freeName(wanted);
  const events = await askOnce(["scaffold", game, name], inMods(files));
  await begin({ name, files: { [`${name}.lua`]: expectOne(events, "scaffold").value } });
}

export async function newGame(wanted = "my-game") {
  const [name, { scripts }] = await Promise.all([freeName(wanted), cargo]);
  const text = scripts["scripts/templates/game.lua"]?.replaceAll("NAME", name) ?? "";
  await begin({ name, files: { [`${name}.lua`]: text } });
}

export const newProgram = (name = "my-program") =>
  begin({ name, files: { [`${name}.lua`]: PROGRAM }, classic: true });

export async function copyShipped(original: string, name = `my-${original}`) {
  const files = filesOf(Object.fromEntries(await shippedFiles()), (unit) => unit === original);
  await begin(renamed({ name: original, files }, name));
}

/**
 * The last script that came with a link or a save, with all that it names. If `fault` is in none of
 * that, it is the script that has the fault.
 */
export function broughtIn({ game, mods = [], files = {}, classic }: Setup, fault?: string) {
  const owners = Object.keys(files).map(ownerOf);
  const scripts = [game, ...mods].filter((name) => owners.includes(name));
  const startOf = (name: string) => ({
    name,
    // A draft's files that nothing names yet are its own too.
    files:
      classic && name === game
        ? files
        : picked(files, (unit) => unit === name || unit.startsWith("lib/") || isData(unit)),
    game: name === game ? undefined : game,
    classic: classic && name === game,
  });
  const [last, blamed] = [scripts.at(-1), ownerOf(blame(fault, files)?.path ?? "")];
  if (!last) return undefined;
  const start = startOf(last);
  return scripts.includes(blamed) && !blame(fault, start.files) ? startOf(blamed) : start;
}

/** A copy of the script that came with the game, or else of the last mod, or else a new mod. */
export function modThis(setup: Setup, fault?: string) {
  const [brought, mod] = [broughtIn(setup, fault), setup.mods?.at(-1)];
  if (brought) return begin(brought, { fault });
  return mod ? copyShipped(mod) : newMod(setup.game);
}

/** Opens a link's script in place of the link, if the fault has a line in it. */
export async function mendInstead(setup: Setup, fault?: string) {
  const brought = blame(fault, setup.files) && broughtIn(setup, fault);
  if (brought) await begin(brought, { fault }, goInstead);
}
