// Keeps what a game's events hold: its save, and what it adds to the record.
import { signal } from "@preact/signals";
import { ofType, type Event } from "../engine/protocol";
import { forgetSave, pruneSaves, Save, type Summary } from "../store/saves";
import { addToRecord } from "../store/record";
import { report } from "../ui/notices";

export class Saver {
  /** Unset it, and the next game to be heard of gets a save of its own. */
  save?: Save;
  drafts: Summary["drafts"];
  readonly key = signal<string>();
  private about?: Event<"about">;

  /** A game that is only being tried out is neither scored nor offered on the home screen. */
  constructor(readonly trial: boolean) {}

  async hear(events: Event[]) {
    const [head] = ofType(events, "head");
    const records = ofType(events, "record");
    const lines = records.map((record) => record.text).join("");
    this.about = ofType(events, "about")[0] ?? this.about;
    const summary = this.summary(records.at(-1), ofType(events, "ending").length > 0);

    for (const added of ofType(events, "scored")) await addToRecord(added.text);
    if (head) await this.begin(head.text, lines, summary);
    else if (lines) await this.save?.append(lines, summary);
    this.key.value = this.save?.key;
  }

  /** Where new scripts or damage have dropped answers, the save as it was is kept too. */
  private async begin(head: string, lines: string, summary: Summary) {
    const old = this.save;
    const whole = old && old.turns <= summary.turns;
    if (whole && old.adopt(head, lines)) return;
    this.save = Save.fresh(head);
    await this.save.append(lines, summary);
    if (old && (whole || this.trial)) await forgetSave(old.key, this.save);
    pruneSaves().catch(report);
  }

  private summary(record: Event<"record"> | undefined, ended: boolean): Summary {
    const { id = "", game = "", title = "", mods = [], daily, name, own } = this.about ?? {};
    const { turns = 0, set } = record ?? {};
    const state = this.trial || ended || turns === 0 ? "spent" : "unfinished";
    const foreign = !own;
    const { drafts } = this;
    return {
      id: this.trial ? "" : id,
      drafts,
      game,
      title,
      mods,
      set,
      daily,
      name,
      foreign,
      turns,
      state,
    };
  }
}
