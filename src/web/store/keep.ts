// What the page keeps, by key. A write that fails is owed: it is read as if it had been made, and
// is tried again until it has been.
import { signal } from "@preact/signals";
import { promisifyRequest } from "idb-keyval";
import { dismiss, report, warn } from "../ui/notices";
import { Silence, transact } from "./database";

const RETRY_MS = 3000;
const FAILING =
  "This browser's storage is blocked or full, or does not answer. You can play on, and the page " +
  "keeps trying. Before you close it, use Download everything on the home screen.";

interface Write {
  /** The value, from the one that is stored; undefined deletes. Twice must do the same as once. */
  how: (stored: unknown) => unknown;
  /** Values that are made and deleted with it, in one transaction. */
  beside?: Record<string, unknown>;
  /** A key whose write must be made first. */
  after?: string;
  /** The revisions that it may replace, if not any. */
  replaces?: Set<number>;
  done?: (kept: unknown) => void;
}

/** The latest write of a key takes the place of any before it. */
const owed = new Map<string, Write>();
/** As they were last read or written, for when the storage can't be read. */
const seen = new Map<string, unknown>();
let warned = false;
let unread = false;
/** Nothing waits for a storage that has fallen silent, until it has answered a retry. */
let silent = false;
let misses = 0;
let writing = Promise.resolve();
let retry: ReturnType<typeof setTimeout> | undefined;

/** Counts the times that a screen which lists what is kept has had to look again. */
export const renewals = signal(0);

function fail(error: unknown) {
  silent ||= error instanceof Silence;
  if (!warned) warn(FAILING);
  warned = true;
  retry ??= setTimeout(() => void inTurn(catchUp), RETRY_MS);
}

async function make(key: string, { how, beside }: Write) {
  const changes = await transact("readwrite", async (store) => {
    const stored: unknown = await promisifyRequest(store.get(key));
    const value = how(stored);
    const all = { [key]: value, ...(stored === undefined || value === undefined ? beside : {}) };
    for (const [name, each] of Object.entries(all)) {
      if (each === undefined) store.delete(name);
      else store.put(each, name);
    }
    return all;
  });
  for (const [name, each] of Object.entries(changes)) seen.set(name, each);
  return changes[key];
}

/** In a transaction of its own, so that one that is too large holds up no other. */
async function pay(key: string) {
  const write = owed.get(key);
  if (!write || (write.after && owed.has(write.after))) return;
  const kept = await make(key, write);
  if (owed.get(key) !== write) return;
  owed.delete(key);
  write.done?.(kept);
}

async function catchUp() {
  try {
    await transact("readonly", (store) => promisifyRequest(store.count()));
    for (const key of owed.keys())
      await pay(key).catch((error: unknown) => error instanceof Silence && Promise.reject(error));
  } catch (error) {
    retry = undefined;
    return fail(error);
  }
  [retry, silent] = [undefined, false];
  if (unread) renewals.value++;
  unread = false;
  if (owed.size > 0) return fail(undefined);
  dismiss(FAILING);
  warned = false;
}

const inTurn = (action: () => Promise<void>) => (writing = writing.then(action));

async function write(key: string, what: Write) {
  owed.set(key, what);
  if (!silent) await inTurn(async () => (silent ? undefined : pay(key).catch(fail)));
}

async function readRange(first: string, last: string): Promise<Map<string, unknown>> {
  const within = ([key]: [string, unknown]) => key >= first && key <= last;
  try {
    if (silent) throw new Silence();
    const [keys, values] = await transact("readonly", (store) => {
      const range = IDBKeyRange.bound(first, last);
      const [keys, values] = [store.getAllKeys(range), store.getAll(range)];
      return Promise.all([promisifyRequest(keys), promisifyRequest<unknown[]>(values)]);
    });
    for (const [key] of [...seen].filter(within)) seen.delete(key);
    keys.forEach((key, at) => seen.set(key as string, values[at]));
  } catch (error) {
    misses++;
    unread = true;
    fail(error);
  }
  const all = new Map(seen);
  for (const [key, { how, beside = {} }] of owed) {
    if (within([key, how])) all.set(key, how(seen.get(key)));
    for (const [name, each] of Object.entries(beside)) all.set(name, each);
  }
  return new Map([...all].filter((entry) => within(entry) && entry[1] !== undefined).sort(byKey));
}

const byKey = ([a]: [string, unknown], [b]: [string, unknown]) => (a < b ? -1 : 1);

export const read = async <T>(key: string) => (await readRange(key, key)).get(key) as T | undefined;

export const readAll = async <T>(prefix: string) =>
  [...(await readRange(prefix, `${prefix}\uffff`)).values()] as T[];

/** What `reading` gives, and whether all of its reads reached the storage. */
export async function readWhole<T>(reading: () => Promise<T>): Promise<[T, boolean]> {
  const before = misses;
  return [await reading(), misses === before];
}

/** No other tab comes between the reading and the writing. `how` stands for all before it too. */
export const change = <T>(key: string, how: (stored: T | undefined) => T) =>
  write(key, { how: how as Write["how"] });

/** With what was written `beside` it, and not before the write of the key `after` is safe. */
export function forget(key: string, beside?: string, after?: string) {
  return write(key, { how: () => undefined, beside: beside ? { [beside]: undefined } : {}, after });
}

export interface Revised {
  /** Differs after each write, and is 0 before the first. */
  revision: number;
}

export const newRevision = () => 1 + Math.floor(Math.random() * 2 ** 52);

/**
 * Writes `next` over the revision `from`. If another tab has written since, `parted` must keep it
 * some other way. Returns what that gives, unless the write is owed, and it is only called later.
 */
export async function revise<Copy>(
  key: string,
  from: number,
  next: Revised,
  parted: () => Promise<Copy>,
  beside?: Write["beside"],
): Promise<Copy | undefined> {
  const earlier = owed.get(key);
  const latest = earlier?.how(undefined) as Revised | undefined;
  if (latest && latest.revision !== from) return parted();
  const replaces = earlier ? earlier.replaces?.add(from) : new Set([from]);
  const fits = (stored?: Revised) => !stored || !replaces || replaces.has(stored.revision);
  let copy: Promise<Copy> | undefined;
  await write(key, {
    how: (stored) => (fits(stored as Revised | undefined) ? next : stored),
    done(kept) {
      if ((kept as Revised).revision !== next.revision) (copy = parted()).catch(report);
    },
    beside,
    replaces,
  });
  return copy;
}
