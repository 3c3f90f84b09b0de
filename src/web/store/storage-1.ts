// What only a game that was kept by version 1.1 needs.
import { change, read } from "./keep";
import type { Entry } from "./saves";

/** Its entry had no id, which its head has, and could be in a state "next", which was finished. */
export async function upgraded(entry: Entry): Promise<Entry> {
  if ((entry as Partial<Entry>).id !== undefined) return entry;
  const id = /^\w+ id (\d+)$/m.exec((await read<string>(`head:${entry.key}`)) ?? "")?.[1] ?? "";
  const upgrade = (old: Entry): Entry => ({
    ...old,
    id,
    state: old.state === "unfinished" ? old.state : "spent",
  });
  await change<Entry>(`save:${entry.key}`, (old = entry) => upgrade(old));
  return upgrade(entry);
}
