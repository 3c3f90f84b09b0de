// Games as the text of a save. The head carries the scripts, so it is kept apart and written once.
import { askOnce } from "../engine/engine";
import { expect, expectOne } from "../engine/protocol";
import { warn } from "../ui/notices";
import { forget, newRevision, read, readAll, readWhole, revise, type Revised } from "./keep";
import { askToLast } from "./lasting";
import { askRecord } from "./record";
import { upgraded } from "./storage-1";

const MOST_SPENT = 20;
const TURNS_TO_LOSE = 10; // that make a game worth asking the browser to keep

export interface Summary {
  /** Of the playing, as the record knows it. The workshop's games have an empty one. */
  id: string;
  game: string;
  title: string;
  mods: string[];
  /** Those of its scripts that were the player's own drafts, which /reload reads again. */
  drafts?: string[];
  set?: string[];
  daily?: string;
  name?: string;
  /** It was begun elsewhere. */
  foreign?: boolean;
  turns: number;
  /** A game that has ended or has no answer is `spent`, and so is any of the workshop's. */
  state: "unfinished" | "spent";
}

export interface Entry extends Summary, Revised {
  key: string;
  tail: string;
  changed: number;
}

const newKey = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

export class Save {
  private constructor(
    readonly head: string,
    private entry: Pick<Entry, "key" | "tail" | "revision"> & Partial<Summary>,
  ) {}

  static fresh(head: string): Save {
    return new Save(head, { key: newKey(), tail: "", revision: 0 });
  }

  /** One that was kept elsewhere. It has a new key, since another game here may have its own. */
  static async restore(head: string, entry: Omit<Entry, "revision">): Promise<Save> {
    const save = Save.fresh(head);
    await save.write({ ...entry, key: save.key });
    return save;
  }

  static async open(key: string): Promise<Save | undefined> {
    const [head, entry] = await Promise.all([
      read<string>(`head:${key}`),
      read<Entry>(`save:${key}`),
    ]);
    return head && entry ? new Save(head, entry) : undefined;
  }

  /** The first of these playings that is kept. */
  static async ofPlaying(ids: string[]): Promise<Save | undefined> {
    const entries = ids.length > 0 ? await listSaves() : [];
    const [entry] = ids.flatMap((id) => entries.filter((each) => each.id === id));
    return entry && Save.open(entry.key);
  }

  get key(): string {
    return this.entry.key;
  }

  get turns(): number {
    return this.entry.turns ?? 0;
  }

  get drafts(): string[] | undefined {
    return this.entry.drafts;
  }

  get text(): string {
    return this.head + this.entry.tail;
  }

  /** Takes these lines in place of its own, if this is its head: the game has only been reopened. */
  adopt(head: string, tail: string): boolean {
    if (head === this.head) this.entry = { ...this.entry, tail };
    return head === this.head;
  }

  append(lines: string, summary: Summary): Promise<void> {
    if (summary.turns >= TURNS_TO_LOSE) askToLast();
    const { key, tail } = this.entry;
    return this.write({ ...summary, key, tail: tail + lines, changed: Date.now() });
  }

  private async write(entry: Omit<Entry, "revision">): Promise<void> {
    const from = this.entry.revision;
    this.entry = { ...entry, revision: newRevision() };
    const goOnInCopy = () => {
      warn("This game has gone on in another tab, so you are now playing a copy. Both are kept.");
      this.entry = { ...this.entry, revision: 0 };
      return this.write({ ...entry, key: newKey() });
    };
    const head = { [`head:${entry.key}`]: this.head };
    await revise(`save:${entry.key}`, from, this.entry, goOnInCopy, head);
  }
}

/** The latest first. */
export async function listSaves(): Promise<Entry[]> {
  const entries = (await readAll<Entry>("save:")).sort((a, b) => a.changed - b.changed);
  const latestFirst = [];
  for (const entry of entries) latestFirst.unshift(await upgraded(entry));
  return latestFirst.filter((entry) => entry !== undefined);
}

/** It stays in the storage until any that takes its place is there. */
export const forgetSave = (key: string, successor?: Save) =>
  forget(`save:${key}`, `head:${key}`, successor && `save:${successor.key}`);

export async function pruneSaves(): Promise<void> {
  const spent = (await listSaves()).filter((entry) => entry.state === "spent");
  if (spent.length <= MOST_SPENT) return;
  const [events, whole] = await readWhole(() => askRecord(["worth-keeping"]));
  const spared = expect(events, "worth-keeping").map(({ id }) => id);
  for (const { id, key } of whole ? spent.slice(MOST_SPENT) : [])
    if (!spared.includes(id)) await forgetSave(key);
}

async function leads(earlier: Save, later: Save): Promise<boolean> {
  const events = await askOnce(["leads", "a", "b"], { a: earlier.text, b: later.text });
  return expectOne(events, "leads").value;
}

/** Of two copies of one game, keeps the one that has got further, or both if they have parted. */
export async function mergeCopies(fresh: Save): Promise<Save> {
  const entries = await listSaves();
  const id = entries.find((entry) => entry.key === fresh.key)?.id;
  for (const { key } of entries.filter((entry) => entry.id === id && entry.key !== fresh.key)) {
    const kept = await Save.open(key);
    if (kept && (await leads(fresh, kept))) return forgetSave(fresh.key, kept).then(() => kept);
    if (kept && (await leads(kept, fresh))) await forgetSave(key, fresh);
  }
  return fresh;
}
