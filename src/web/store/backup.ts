// All that the page keeps, as one file, and back. This is a released format: see docs/web.md.
import * as v from "valibot";
import { Refusal } from "../engine/protocol";
import { counted } from "../ui/numbers";
import { addDraft, listDrafts, renamed, type Draft } from "./drafts";
import { readWhole, renewals } from "./keep";
import { addToRecord, playerName, recordLines, setPlayerName } from "./record";
import { listSaves, mergeCopies, Save } from "./saves";

const MAGIC = "typein-backup";
const VERSION = 1;
const MOST_BYTES = 500 * 1024 * 1024; // about the longest string that there is

const WORDS = v.array(v.string());
const MAYBE = v.optional(v.string());
const PATH = v.pipe(v.string(), v.regex(/^(?!(.*\/)?\.\.(\/|$))[^]+$/));

const GAME = v.looseObject({
  key: v.string(),
  head: v.string(),
  tail: v.string(),
  id: v.string(),
  game: v.string(),
  title: v.string(),
  mods: WORDS,
  set: v.optional(WORDS),
  daily: MAYBE,
  name: MAYBE,
  turns: v.number(),
  state: v.picklist(["unfinished", "spent"]),
  changed: v.number(),
});

const DRAFT = v.looseObject({
  name: PATH,
  files: v.record(PATH, v.string()),
  classic: v.boolean(),
  game: MAYBE,
  save: MAYBE,
});

const BACKUP = v.object({
  [MAGIC]: v.literal(VERSION),
  name: v.string(),
  scores: v.string(),
  games: v.array(GAME),
  drafts: v.array(DRAFT),
});

type Backup = v.InferOutput<typeof BACKUP>;

/** Whether a file that starts so is one. */
export const isBackup = (start: string) => /^\s*\{\s*"typein-backup"/.test(start);

/** Its text, and whether that is all: the storage may not answer. */
export const backUp = () =>
  readWhole(async () => {
    const games = [];
    for (const entry of await listSaves()) {
      const save = await Save.open(entry.key);
      if (save) games.push({ ...entry, head: save.head });
    }
    const [name, scores, drafts] = await Promise.all([playerName(), recordLines(), listDrafts()]);
    return JSON.stringify({ [MAGIC]: VERSION, name, scores, drafts, games });
  });

async function readBackup(file: File): Promise<Backup> {
  if (file.size > MOST_BYTES) throw new Refusal(`${file.name} is over the limit of 500 MiB.`);
  let version;
  try {
    const all = JSON.parse(await file.text()) as Record<string, unknown>;
    version = all[MAGIC];
    return v.parse(BACKUP, all, { abortEarly: true });
  } catch {
    const fault =
      Number(version) > VERSION
        ? "is from a newer typein. Restore it in a newer page"
        : "is cut off or damaged, or is not from Download everything. Download it again";
    throw new Refusal(`${file.name} ${fault}. Nothing here has changed.`);
  }
}

/** Returns how many are new, and the key that each of the file's games has here. */
async function restoreGames(games: Backup["games"]) {
  const entries = await listSaves();
  const keys = new Map<string | undefined, string>();
  let added = 0;
  for (const { head, ...entry } of games) {
    const alike = entries.filter(({ id, tail }) => id === entry.id && tail === entry.tail);
    const copies = await Promise.all(alike.map(({ key }) => Save.open(key)));
    let save = copies.find((copy) => copy?.head === head);
    if (!save) {
      const fresh = await Save.restore(head, entry);
      save = entry.id ? await mergeCopies(fresh) : fresh;
      if (save === fresh) added++;
    }
    keys.set(entry.key, save.key);
  }
  return { added, keys };
}

type Script = Pick<Draft, "name" | "files">;

/** Under its own name, or under one that an earlier restoring gave it. */
function isKeptAs(draft: Script, kept: Script) {
  const text = ({ files }: Script) => JSON.stringify(Object.entries(files).sort());
  const named = [kept.name, kept.name.replace(/-\d+$/, "")].includes(draft.name);
  return named && text(renamed(draft, kept.name)) === text(kept);
}

/** Adds what the file has to what is here, and says what that was. */
export async function restore(file: File): Promise<string> {
  const { name, scores, games, drafts } = await readBackup(file);
  const [ownName, ownScores, ownDrafts] = await Promise.all([
    playerName(),
    recordLines(),
    listDrafts(),
  ]);
  await addToRecord(scores);
  if (name && !ownName && !ownScores) await setPlayerName(name);
  const { added, keys } = await restoreGames(games);

  const wanted = drafts.filter((draft) => !ownDrafts.some((own) => isKeptAs(draft, own)));
  const clashes = (draft: Script) => Number(ownDrafts.some((own) => own.name === draft.name));
  const remarks = [];
  // Those that need a new name come last, or they might take another's.
  for (const draft of wanted.sort((a, b) => clashes(a) - clashes(b))) {
    const kept = await addDraft({ ...draft, save: keys.get(draft.save) });
    if (kept.name !== draft.name) remarks.push(`Its draft ${draft.name} is now ${kept.name}.`);
  }
  if (name && name !== (await playerName())) remarks.push(`Its player's name is ${name}.`);
  renewals.value++;

  const news = [
    added > 0 && counted(added, "game"),
    wanted.length > 0 && counted(wanted.length, "draft"),
    (await recordLines()) !== ownScores && "the scores",
  ].filter((each) => each !== false);
  const list = new Intl.ListFormat("en-GB").format(news);
  const all = list ? `Restored ${list} from ${file.name}.` : `All of ${file.name} is here already.`;
  return [all, ...remarks].join(" ");
}
