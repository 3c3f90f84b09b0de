// What only a game that was kept by version 1.1 needs.
import { ofType } from "../engine/protocol";
import { read, revise } from "./keep";
import { addToRecord, askRecord } from "./record";
import type { Entry } from "./saves";

/** A try was not written down until it ended. */
async function recordTry(save: string) {
  const events = await askRecord(["adopt", "old.save"], { "old.save": save });
  for (const added of ofType(events, "scored")) await addToRecord(added.text);
}

/**
 * Its entry had no id, which its head has, and could be in a state "next", which was finished.
 * A full storage could leave it with no head, and so with no game.
 */
export async function upgraded(old: Entry): Promise<Entry | undefined> {
  if ((old as Partial<Entry>).id !== undefined) return old;
  const head = await read<string>(`head:${old.key}`);
  if (!head) return;
  const id = /^\w+ id (\d+)$/m.exec(head)?.[1] ?? "";
  if (old.daily) await recordTry(head + old.tail);
  const entry: Entry = { ...old, id, state: old.state === "unfinished" ? old.state : "spent" };
  await revise(`save:${old.key}`, old.revision, entry, async () => {}, {
    [`head:${old.key}`]: head,
  });
  return entry;
}
