// One game in play: it sends lines to a Worker, keeps the save, and holds what there is to show.
import { batch, signal } from "@preact/signals";
import { go, HOME } from "../app/route";
import { Engine } from "../engine/engine";
import { expectOne, ofType } from "../engine/protocol";
import type { Again, Event, Files, Request } from "../engine/protocol";
import { inMods, setupWords, type Scripts, type Setup } from "../engine/setup";
import { ownScripts } from "../share/own-scripts";
import { theRecord } from "../store/record";
import { listSaves, Save } from "../store/saves";
import { report } from "../ui/notices";
import { draftsAmong, reloaded } from "../workshop/folder";
import { Saver } from "./saver";
import { Story } from "./story";

export class Table {
  readonly story = new Story();
  readonly about = signal<Event<"about">>();
  readonly scene = signal<Event<"scene">>();
  readonly advice = signal<Event<"advice">>();
  readonly ending = signal<Event<"ending">>();
  /** Asked in place of the game's question, before a line that would end it. */
  readonly confirm = signal<Event<"confirm">>();
  /** What is in the box, which a slider shows and sets too. */
  readonly typed = signal("");
  /** Why the game can't go on from here. */
  readonly failure = signal<string>();
  /** The latest warning, until the next line is sent. */
  readonly warning = signal<string>();
  readonly busy = signal(false);
  readonly hinting = signal(false);
  /** The player has asked for the save. */
  readonly handingIn = signal(false);
  readonly saver;
  /** What /reload does. */
  onReload: () => unknown = () => this.reread();

  private engine = new Engine();
  private columns = "64";
  private queue: Promise<unknown> = Promise.resolve();
  private closed = false;
  private sent = 0;

  constructor(trial = false) {
    this.saver = new Saver(trial);
  }

  start(setup: Setup) {
    return this.inTurn(async () => {
      // One that has been used has the files of another set-up.
      if (this.about.value || !this.engine.alive) this.replaceEngine();
      if (setup.daily !== undefined) await listSaves(); // which may bring the record up to date
      if (!this.saver.trial) this.saver.drafts = await draftsAmong(setup.files);
      const words = [...setupWords(setup), ...(this.saver.trial ? [] : ["--link"])];
      const events = await this.request(["start", ...words], inMods(setup.files));
      const tries = setup.files ? [] : ofType(events, "open-try").map(({ id }) => id);
      this.saver.save = await Save.ofPlaying(tries);
      await (this.saver.save ? this.reopen() : this.hear(events));
    });
  }

  resume(save: Save) {
    return this.inTurn(() => {
      [this.saver.save, this.saver.drafts] = [save, save.drafts];
      return this.reopen();
    });
  }

  resumeFile(name: string, bytes: Uint8Array) {
    return this.inTurn(() => this.ask(["resume", `files/${name}`], { [`files/${name}`]: bytes }));
  }

  /** Differs once another question is on the screen, or a line has been given. */
  get moment(): string {
    return `${this.question} ${this.sent}`;
  }

  /** Goes back to the last answer that was saved, which is the one before any failure. */
  recover() {
    return this.inTurn(() => this.reopen());
  }

  /** A typed line waits its turn, as on a terminal. */
  send(line: string) {
    this.sent++;
    return this.inTurn(() => this.say("send", line));
  }

  click(line: string) {
    this.typed.value = "";
    return this.forThisQuestion(() => this.say("click", line));
  }

  async hint() {
    if (this.hinting.value) return;
    this.hinting.value = true;
    await this.forThisQuestion(() => this.say("click", "/hint"));
    this.hinting.value = false;
  }

  again(how: Again) {
    return this.forThisQuestion(() => this.startAgain(how));
  }

  /** Moves the game onto these scripts, with the answers that still fit. False if they fail. */
  async reload(scripts: Scripts): Promise<boolean> {
    let events: Event[] = [];
    await this.inTurn(async () => (events = await this.moveTo(scripts)));
    return ofType(events, "start").length > 0;
  }

  resize(columns: number) {
    if (this.columns === String(columns)) return;
    this.columns = String(columns);
    this.redraw(["resize", this.columns]);
  }

  /** Turns a board of several pages to the one with that number. */
  seek(number: number) {
    this.redraw(["seek", String(number)]);
  }

  private redraw(request: Request) {
    void this.inTurn(async () => {
      const [scene] = ofType(await this.engine.ask(request), "scene");
      if (scene) this.scene.value = scene;
    });
  }

  async rules(): Promise<string> {
    return expectOne(await this.look(["rules"]), "info").text;
  }

  /** What starts this game again. */
  async setup(): Promise<Setup> {
    const events = await this.look(["share"]);
    return { ...expectOne(events, "setup"), files: await ownScripts(ofType(events, "file")) };
  }

  /** The save so far, with that name in it. */
  async named(name: string): Promise<string> {
    return expectOne(await this.look(["name", name]), "named").text;
  }

  /** Gives up on whatever the Worker is doing. After a hint, the question is simply asked again. */
  stop() {
    this.engine.close();
    if (this.hinting.value) void this.recover();
  }

  close() {
    this.closed = true;
    this.engine.close();
  }

  private inTurn(action: () => Promise<unknown>): Promise<void> {
    const done = this.queue.then(async () => {
      this.busy.value = true;
      await action().catch(report);
      this.busy.value = false;
    });
    return (this.queue = done);
  }

  private get question(): string {
    const [about, scene] = [this.about.value, this.scene.value];
    return [about?.id, scene?.answered, this.confirm.value?.text, this.failure.value].join();
  }

  /** A click may wait for a hint or a drawing, but is dropped if the question changes meanwhile. */
  private forThisQuestion(action: () => Promise<unknown>) {
    const { question } = this;
    this.sent++;
    return this.inTurn(async () => question === this.question && (await action()));
  }

  private async say(how: "send" | "click", line: string) {
    const failed = this.failure.value;
    if (failed) await this.reopen();
    if (failed && line === "/undo") return; // the line that failed is gone already
    this.story.add("answer", line.trim() || "↵");
    await this.ask([how, line]);
  }

  /** A request that changes nothing, and that the story does not tell of. */
  private async look(request: Request): Promise<Event[]> {
    await (this.failure.value ? this.recover() : this.queue);
    return this.engine.ask(request);
  }

  private replaceEngine() {
    if (this.closed) return;
    this.engine.close();
    this.engine = new Engine();
    void this.engine.ask(["resize", this.columns]);
  }

  private async reopen() {
    if (!this.saver.save) return;
    if (!this.engine.alive) this.replaceEngine();
    await this.ask(["resume", "game.save"], { "game.save": this.saver.save.text });
  }

  private async startAgain(how: Again) {
    if (!this.engine.alive) await this.reopen();
    this.saver.save = undefined;
    await this.ask(["again", how]);
  }

  private async moveTo(scripts: Scripts) {
    if (!this.engine.alive) await this.reopen();
    return this.ask(["reload"], inMods(scripts));
  }

  private async reread() {
    const brought = await ownScripts(ofType(await this.engine.ask(["share"]), "file"));
    await this.moveTo(await reloaded(brought, this.saver.drafts));
  }

  private async request(request: Request, files?: Files) {
    const record = this.saver.trial ? undefined : await theRecord();
    return this.engine.ask(request, { ...files, ...record?.files }, record?.name);
  }

  private async ask(request: Request, files?: Files) {
    return this.hear(await this.request(request, files));
  }

  private async hear(events: Event[]) {
    await this.saver.hear(events); // first, so that whatever has been seen is kept
    batch(() => {
      this.warning.value = this.advice.value = this.confirm.value = undefined;
      for (const event of events) this.show(event);
    });
    for (const command of ofType(events, "command")) await this.obey(command.text);
    return events;
  }

  private show(event: Event) {
    this.story.hear(event);
    if (event.type === "start" || event.type === "ask")
      this.failure.value = this.ending.value = undefined;
    if (event.type === "about") this.about.value = event;
    if (event.type === "scene") this.scene.value = event;
    if (event.type === "advice") this.advice.value = event;
    if (event.type === "confirm") this.confirm.value = event;
    if (event.type === "ending") this.ending.value = event;
    if (event.type === "warning") this.warning.value = event.text;
    if (event.type === "error") [this.failure.value, this.warning.value] = [event.text, undefined];
  }

  private async obey(command: string) {
    if (command === "new" || command === "same" || command === "next") {
      await this.startAgain(command);
    } else if (command === "reload") {
      await this.onReload();
    } else if (command === "save") {
      this.handingIn.value = true;
    } else {
      go(HOME);
    }
  }
}
