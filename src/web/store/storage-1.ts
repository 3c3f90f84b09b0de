// What only a game that was kept by version 1.1 needs.
import { ofType } from "../engine/protocol";
import { change, read } from "./keep";
import { addToRecord, askRecord } from "./record";
import type { Entry } from "./saves";

/** A try was not written down until it ended. */
async function recordTry(save: string) {
  const events = await askRecord(["adopt", "old.save"], { "old.save": save });
  for (const added of ofType(events, "scored")) await addToRecord(added.text);
}

/** Its entry had no id, which its head has, and could be in a state "next", which was finished. */
export async function upgraded(entry: Entry): Promise<Entry> {
  if ((entry as Partial<Entry>).id !== undefined) return entry;
  const head = (await read<string>(`head:${entry.key}`)) ?? "";
  const id = /^\w+ id (\d+)$/m.exec(head)?.[1] ?? "";
  if (entry.daily) await recordTry(head + entry.tail);
  const upgrade = (old: Entry): Entry => ({
    ...old,
    id,
    state: old.state === "unfinished" ? old.state : "spent",
  });
  await change<Entry>(`save:${entry.key}`, (old = entry) => upgrade(old));
  return upgrade(entry);
}
