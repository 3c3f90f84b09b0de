// The first message brings the program, and each of the others a request.
import { newMachine, type Machine } from "./machine";
import type { Asker, Event, Files, Request } from "./protocol";

export type Order =
  | { wasm: WebAssembly.Module; scripts: Record<string, string> }
  | { request: Request; files: Files; asker: Asker };
export type Answer = "tick" | { events: Event[] } | { crash: string };

const MOST_LINES = 2000; // a turn may say millions

const answer = (message: Answer) => postMessage(message);

function abridged(events: Event[]): Event[] {
  const isLine = (event: Event) => event.type === "say" || event.type === "print";
  let excess = events.filter(isLine).length - MOST_LINES;
  return events.filter((event) => !isLine(event) || excess-- <= 0);
}

let machine: Promise<Machine>;
onmessage = async ({ data }: MessageEvent<Order>) => {
  try {
    if ("wasm" in data) {
      machine = newMachine(data.wasm, data.scripts, () => answer("tick"));
      await machine;
    } else {
      answer({ events: abridged((await machine)(data.request, data.files, data.asker)) });
    }
  } catch (error) {
    answer({ crash: String(error) });
  }
};
