// All that has been said in a game, in order.
import { signal } from "@preact/signals";
import type { Event } from "../engine/protocol";

const MOST_LINES = 600;

export interface Line {
  number: number;
  kind:
    | "say"
    | "note"
    | "info"
    | "laid-out"
    | "drawing"
    | "refused"
    | "warning"
    | "ask"
    | "answer"
    | "advice"
    | "result";
  text: string;
  /** Of the named text that was said. */
  id?: string;
}

// What these commands show is in columns.
const LAID_OUT = ["state", "settings", "help"];

export class Story {
  readonly lines = signal<Line[]>([]);
  private count = 0;

  add(kind: Line["kind"], text: string, id?: string) {
    const line = { number: ++this.count, kind, text: text.replace(/^\n+|\n+$/g, ""), id };
    if (!line.text) return;
    const lines = this.lines.value.slice(-MOST_LINES);
    // A question stays last for as long as it is open.
    const open = lines.at(-1)?.kind === "ask" && (kind === "info" || kind === "warning");
    this.lines.value = lines.toSpliced(open ? -1 : lines.length, 0, line);
  }

  hear(event: Event) {
    switch (event.type) {
      case "start":
        this.lines.value = [];
        return;
      case "say":
        return this.add("say", event.text, event.id);
      case "info":
        if (event.command === "look") return this.add("drawing", event.text);
        return this.add(LAID_OUT.includes(event.command) ? "laid-out" : "info", event.text);
      case "print":
        return this.add("laid-out", event.text);
      case "retold":
        this.add("ask", event.text);
        return this.add("answer", event.line);
      case "advice":
        return this.add("advice", `${event.lead} \x11${event.line}\x10\n${event.text}`);
      case "confirm":
        return this.add("ask", event.text);
      case "ending":
        return this.add("result", event.text);
      case "note":
      case "refused":
      case "warning":
      case "ask":
        return this.add(event.type, event.text);
    }
  }
}
