// The first message brings the program, and each of the others a request.
import { newMachine, type Machine } from "./machine";
import type { Asker, Event, Files, Request } from "./protocol";

export type Order =
  | { wasm: WebAssembly.Module; scripts: Record<string, string> }
  | { request: Request; files: Files; asker: Asker };
export type Answer = "tick" | { events: Event[] } | { crash: string };

const answer = (message: Answer) => postMessage(message);

let machine: Promise<Machine>;
onmessage = async ({ data }: MessageEvent<Order>) => {
  try {
    if ("wasm" in data) {
      machine = newMachine(data.wasm, data.scripts, () => answer("tick"));
      await machine;
    } else {
      answer({ events: (await machine)(data.request, data.files, data.asker) });
    }
  } catch (error) {
    answer({ crash: String(error) });
  }
};
