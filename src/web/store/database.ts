// The connection to IndexedDB. A browser may drop it, or leave a request unanswered for ever.
import { promisifyRequest } from "idb-keyval";

const STORE = "kept";
const PATIENCE_MS = 4000;

export class Silence extends Error {}

let connection: Promise<IDBDatabase> | undefined;
const underWay = new Set<IDBTransaction>();

async function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open("typein");
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return promisifyRequest(request);
}

/** The transactions that have begun are still finished. */
function disconnect() {
  connection?.then((database) => database.close()).catch(() => {});
  connection = undefined;
}

function abort(transaction: IDBTransaction) {
  try {
    transaction.abort();
  } catch {
    // It is committed, or over already.
  }
}

// WebKit freezes a page that is left, and its unfinished transactions then block the next page's.
addEventListener("pagehide", () => {
  underWay.forEach(abort);
  disconnect();
  const back = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  connection = back.then(connect);
});

type Work<T> = (store: IDBObjectStore) => Promise<T>;

async function carryOut<T>(transaction: IDBTransaction, work: Work<T>, silence: Promise<never>) {
  const worked = work(transaction.objectStore(STORE)).then((result) => {
    if (transaction.mode === "readwrite") transaction.commit(); // so that leaving can't stop it
    return result;
  });
  underWay.add(transaction);
  try {
    return (await Promise.race([Promise.all([worked, promisifyRequest(transaction)]), silence]))[0];
  } finally {
    underWay.delete(transaction);
    abort(transaction);
  }
}

async function attempt<T>(mode: IDBTransactionMode, work: Work<T>, patience: number): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Silence()), patience);
  });
  const used = (connection ??= connect());
  try {
    const database = await Promise.race([used, silence]);
    return await carryOut(database.transaction(STORE, mode), work, silence);
  } catch (error) {
    if (connection === used) disconnect();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** All of `work` or none. It has a second try, on a new connection, so it must bear repeating. */
export const transact = <T>(mode: IDBTransactionMode, work: Work<T>) =>
  attempt(mode, work, PATIENCE_MS).catch(() => attempt(mode, work, 2 * PATIENCE_MS));
