// The connection to IndexedDB. A browser may drop it, or leave a request unanswered for ever.
import { promisifyRequest } from "idb-keyval";

const STORE = "kept";
const PATIENCE_MS = 4000;

export class Silence extends Error {}

let connection: Promise<IDBDatabase> | undefined;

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

// In WebKit, a page that is left with its connection open can block the next page's.
addEventListener("pagehide", () => {
  disconnect();
  const back = new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  connection = back.then(connect);
});

type Work<T> = (store: IDBObjectStore) => Promise<T>;

async function attempt<T>(mode: IDBTransactionMode, work: Work<T>, patience: number): Promise<T> {
  let timer, transaction: IDBTransaction | undefined;
  const silence = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Silence()), patience);
  });
  const used = (connection ??= connect());
  try {
    transaction = (await Promise.race([used, silence])).transaction(STORE, mode);
    const whole = Promise.all([
      work(transaction.objectStore(STORE)),
      promisifyRequest(transaction),
    ]);
    return (await Promise.race([whole, silence]))[0];
  } catch (error) {
    if (connection === used) disconnect();
    try {
      transaction?.abort();
    } catch {
      // It is over already.
    }
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** All of `work` or none. It has a second try, on a new connection, so it must bear repeating. */
export const transact = <T>(mode: IDBTransactionMode, work: Work<T>) =>
  attempt(mode, work, PATIENCE_MS).catch(() => attempt(mode, work, 2 * PATIENCE_MS));
