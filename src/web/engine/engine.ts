// A Worker, as the page sees it. Whatever goes wrong there comes back as an `error` event.
import { cargo } from "./cargo";
import type { Event, Files, Request } from "./protocol";
import type { Answer, Order } from "./worker";

// Silence is counted in the page's own beats, so that a tab which has slept is not taken for stuck.
const BEAT_MS = 250;
const STUCK_BEATS = 24;

const STUCK =
  "A script was stuck for over 6 seconds in one call, such as a pattern that backtracks " +
  "without end, and has been stopped.";

const UNFIT =
  "This browser can't run the games. They need WebAssembly and Workers, and a browser of 2024 or later.";

export class Engine {
  private readonly worker = this.launch().catch(() => this.close(UNFIT));
  private readonly waiting: ((events: Event[]) => void)[] = [];
  private readonly watchdog = setInterval(() => this.beat(), BEAT_MS);
  private silentBeats = -STUCK_BEATS; // starting takes time too
  private death?: Event;

  get alive(): boolean {
    return !this.death;
  }

  /** The files are written first, and stay. Requests are served in order. */
  ask(request: Request, files: Files = {}, name = ""): Promise<Event[]> {
    if (this.death) return Promise.resolve([this.death]);
    const order: Order = { request, files, asker: { name, now: new Date() } };
    void this.worker.then((worker) => worker?.postMessage(order));
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  close(reason = "Stopped.") {
    const death = (this.death ??= { type: "error", text: reason, fatal: true });
    clearInterval(this.watchdog);
    void this.worker.then((worker) => worker?.terminate());
    for (const resolve of this.waiting.splice(0)) resolve([death]);
  }

  private async launch() {
    const { workerUrl, wasm, scripts } = await cargo;
    const worker = new Worker(workerUrl);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => this.hear(data);
    worker.onerror = () => this.close(UNFIT);
    worker.postMessage({ wasm, scripts } satisfies Order);
    return worker;
  }

  private hear(answer: Answer) {
    this.silentBeats = 0;
    if (answer === "tick") return;
    if ("crash" in answer) this.close(`The browser stopped the game (${answer.crash}).`);
    else this.waiting.shift()?.(answer.events);
  }

  private beat() {
    if (this.waiting.length > 0 && ++this.silentBeats > STUCK_BEATS) this.close(STUCK);
  }
}

/** One request to a Worker of its own, so that its files and its troubles go with it. */
export async function askOnce(request: Request, files?: Files, name?: string): Promise<Event[]> {
  const engine = new Engine();
  const events = await engine.ask(request, files, name);
  engine.close();
  return events;
}
