// A draft, and the game that it is being tried in.
import { computed, signal } from "@preact/signals";
import { draftLink } from "../app/route";
import { askOnce } from "../engine/engine";
import { expectOne, ofType, type Declarations } from "../engine/protocol";
import { inMods, setupWords, type Scripts, type Setup } from "../engine/setup";
import { Table } from "../play/table";
import { keepDraft, ownerOf, readDraft, renamed, type Draft } from "../store/drafts";
import { Save } from "../store/saves";
import { explain, report } from "../ui/notices";
import { mainOf } from "./files";
import { Folder } from "./folder";

const ANY_GAME = "wumpus"; // that a mod for every game is tried on

let writing = Promise.resolve();

/** Once a bench that has just been left has written it, or the next would take it for another tab's. */
export const latestDraft = (name: string) => writing.then(() => readDraft(name));

export class Bench {
  readonly table = new Table(true);
  readonly draft;
  /** The path of the file in the editor. */
  readonly shown;
  readonly declarations = signal<Declarations>();
  /** What is wrong, and the game in play does not show. It lasts until the next run. */
  readonly fault = signal<string>();
  /** How its tests went, until the next run. */
  readonly tested = signal<{ passed: number; failures: string[] }>();
  /** What the error has held up, until the next run. */
  readonly heldUp = signal<string>();
  /** How many have been finished. */
  readonly runs = signal(0);
  readonly troubles = computed(() => {
    const trouble = this.fault.value ?? this.table.warning.value ?? this.table.failure.value;
    return trouble ? [trouble] : (this.tested.value?.failures ?? []);
  });

  /** The draft's files and the other drafts', at the last run. */
  private seen: Scripts = {};
  private playing?: Setup;
  private unkept = false;
  private closed = false;
  private readonly unsubscribe;

  constructor(draft: Draft) {
    this.draft = signal(draft);
    this.shown = signal(mainOf(draft));
    this.table.onReload = () => void this.run();
    this.unsubscribe = this.table.saver.key.subscribe(
      (save) => save && save !== this.draft.peek().save && this.change({ save }),
    );
  }

  change(changes: Partial<Draft>) {
    if (this.closed) return; // a run may outlast its screen
    const draft = { ...this.draft.peek(), ...changes };
    if (!(this.shown.peek() in draft.files)) this.shown.value = mainOf(draft);
    this.draft.value = draft;
    this.unkept = true;
    writing = writing.then(() => this.keep()).catch(report);
  }

  /** Goes on with the game that the draft was last tried in. `fault` is one that it came with. */
  async open(fault?: string) {
    const { save: key } = this.draft.value;
    const save = key && (await Save.open(key));
    if (save) await this.table.resume(save);
    if (this.table.about.value) this.playing = this.setup();
    if (await this.run()) this.fault.value = fault;
  }

  /** Runs the draft as it now is, with the answers that still fit unless `afresh`. False if it fails. */
  async run(afresh = false): Promise<boolean> {
    try {
      await this.lookAround();
      await this.identify();
      const setup = this.setup();
      const same = setup.game === this.playing?.game && setup.classic === this.playing.classic;
      this.fault.value = undefined;
      this.playing = setup;
      if (same && !afresh && this.table.saver.key.value) return await this.table.reload(this.seen);
      await this.table.start(setup);
      return !this.table.failure.value;
    } catch (error) {
      this.fault.value = explain(error);
      return false;
    } finally {
      this.tested.value = this.heldUp.value = undefined;
      this.runs.value++;
      void this.describe(this.setup());
    }
  }

  /** Runs it before `purpose`, which needs a draft that works. */
  async runFor(purpose: string): Promise<boolean> {
    const ran = await this.run();
    if (!ran) this.heldUp.value = purpose;
    return ran;
  }

  /** As `typein check` begins. */
  async test() {
    if (!(await this.runFor("Test"))) return;
    const events = await askOnce(["test", ...setupWords(this.setup())], inMods(this.seen));
    this.tested.value = {
      passed: ofType(events, "tested")[0]?.passed ?? 0,
      failures: ofType(events, "error").map(({ text }) => text),
    };
  }

  /** The draft as it stands, whether or not it runs, with what it needs of the others. */
  async parcel(): Promise<Scripts> {
    return (await Folder.read()).parcel(this.draft.value);
  }

  /** What a link to it holds. */
  async shared(): Promise<Setup> {
    const ran = await this.run();
    const setup = { ...this.setup(), files: await this.parcel() };
    const played = await this.table.setup().catch(() => undefined);
    if (played?.game !== setup.game) return setup;
    if (!ran) return { ...setup, seed: played.seed };
    return { ...played, files: { ...played.files, ...setup.files } };
  }

  close() {
    this.closed = true;
    this.unsubscribe();
    this.table.close();
  }

  /** As it was last run. */
  setup(): Setup {
    const { name, classic, game } = this.draft.value;
    return game
      ? { game: game === "*" ? ANY_GAME : game, mods: [name], files: this.seen, classic }
      : { game: name, files: this.seen, classic };
  }

  private async lookAround() {
    const before = Object.keys(this.seen);
    this.seen = (await Folder.read()).seenBy(this.draft.value);
    if (before.some((path) => !(path in this.seen))) this.table.stop(); // a Worker keeps its files
  }

  /** The draft may be a game or a mod. */
  private async identify() {
    const { name, classic, game: was } = this.draft.value;
    const { game } = expectOne(
      await askOnce(["identify", ...setupWords({ game: name, classic })], inMods(this.seen)),
      "listing",
    );
    if (game !== was) this.change({ game });
  }

  /** While a mod is broken, its game's own names can still be completed. */
  private async describe(setup: Setup) {
    const [found] = ofType(
      await askOnce(["declarations", ...setupWords(setup)], inMods(setup.files)),
      "declarations",
    );
    if (found) this.declarations.value = found.value;
    else if (!this.declarations.value && setup.mods)
      await this.describe({ ...setup, mods: undefined });
  }

  private async keep() {
    if (!this.unkept) return; // an earlier write has taken this change with it
    this.unkept = false;
    const draft = this.draft.value;
    const { name, revision } = await keepDraft(draft);
    const shown = this.shown.value;
    if (ownerOf(shown) === draft.name) this.shown.value = name + shown.slice(draft.name.length);
    this.draft.value = { ...renamed(this.draft.value, name), revision };
    if (name === draft.name || this.closed) return;
    this.playing = undefined;
    history.replaceState(null, "", draftLink(name));
  }
}
