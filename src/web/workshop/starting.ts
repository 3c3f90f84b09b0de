// The ways to start a draft. Each opens it in the workshop.
import { goToDraft } from "../app/route";
import { cargo, shippedFiles } from "../engine/cargo";
import { askOnce } from "../engine/engine";
import { expectOne } from "../engine/protocol";
import { dataNamedIn, type Scripts, type Setup } from "../engine/setup";
import { addDraft, freeName, ownerOf, renamed } from "../store/drafts";

const PROGRAM = `-- An ordinary Lua program, with print and io.read.
local secret = math.random(100)
print("I am thinking of a number from 1 to 100.")
repeat
  io.write("Your guess? ")
  local guess = io.read("n")
  print(guess < secret and "Higher." or guess > secret and "Lower." or "That's it!")
until guess == secret
`;

async function begin(name: string, files: Scripts, classic = false) {
  goToDraft((await addDraft({ name, files, classic })).name);
}

/** What `typein new GAME NAME` writes. */
export async function newMod(game: string, wanted = `my-${game}`) {
  const name = await freeName(wanted);
  await begin(name, {
    [`${name}.lua`]: expectOne(await askOnce(["scaffold", game, name]), "scaffold").value,
  });
}

export async function newGame(wanted = "my-game") {
  const [name, { scripts }] = await Promise.all([freeName(wanted), cargo]);
  await begin(name, {
    [`${name}.lua`]: scripts["scripts/templates/game.lua"]?.replaceAll("NAME", name) ?? "",
  });
}

export const newProgram = (name = "my-program") => begin(name, { [`${name}.lua`]: PROGRAM }, true);

export async function copyShipped(original: string, name = `my-${original}`) {
  const files = [...(await shippedFiles())].filter(([path]) => ownerOf(path) === original);
  await begin(name, renamed({ name: original, files: Object.fromEntries(files) }, name).files);
}

/** A copy of the last script that came with a link or a save, or else of the last mod, or else a new mod. */
export function modThis({ game, mods = [], files = {}, classic }: Setup) {
  const owners = Object.keys(files).map(ownerOf);
  const brought = [game, ...mods].findLast((name) => owners.includes(name));
  const mod = mods.at(-1);
  if (!brought) return mod ? copyShipped(mod) : newMod(game);
  if (classic && brought === game) return begin(game, files, true);
  const own = Object.entries(files).filter(([path]) => ["lib", brought].includes(ownerOf(path)));
  const data = dataNamedIn(
    own.map(([, text]) => text),
    files,
  );
  return begin(brought, Object.fromEntries([...own, ...data]));
}
