// One gesture gives one answer, and to the question that was on the screen when it began.
// The guard stands above the whole play screen, so no board or button need think of that.

const DOUBLE_TAP_MS = 350;
const FINGER_PIXELS = 24;
const BURST_MS = 500;

/** When and where a press began or ended. */
export interface Press {
  timeStamp: number;
  clientX: number;
  clientY: number;
}

export class Gestures {
  private began?: { moment: string; time: number };
  private tapped?: Press;
  private pressed?: { moment: string; time: number; secondTap: boolean };

  constructor(private readonly moment: () => string) {}

  /** Not every browser counts taps, as all do clicks. */
  press(press: Press, byFinger: boolean) {
    const last = byFinger ? this.tapped : undefined;
    const secondTap =
      last !== undefined &&
      press.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(press.clientX - last.clientX, press.clientY - last.clientY) < FINGER_PIXELS;
    this.pressed = { moment: this.moment(), time: press.timeStamp, secondTap };
  }

  /** Whether the latest press is fit to be a click. `count` is the browser's, 2 for a double one. */
  isFresh(count: number): boolean {
    const { pressed, began } = this;
    if (!pressed) return true;
    // Someone who goes on clicking in one place means it.
    const burst = count > 2 && pressed.time - (began?.time ?? 0) < BURST_MS;
    if (count !== 2 && !burst && !pressed.secondTap) this.began = pressed;
    return this.began?.moment === this.moment();
  }

  /** Whether to let a click through. One that no press has made is a key's or a screen reader's. */
  click(release: Press, count: number): boolean {
    const fresh = count === 0 || this.isFresh(count);
    this.tapped = fresh ? release : undefined;
    this.pressed = undefined;
    return fresh;
  }
}

function swallow(event: Event) {
  event.preventDefault();
  event.stopPropagation();
}

/** For the element that holds all the ways to answer. */
export const guarding = (gestures: Gestures) => ({
  onPointerDownCapture: (event: PointerEvent) =>
    gestures.press(event, event.pointerType !== "mouse"),
  // Or it would move a slider that has come under the pointer.
  onMouseDownCapture: (event: MouseEvent) =>
    void (gestures.isFresh(event.detail) || swallow(event)),
  onClickCapture: (event: MouseEvent) =>
    void (gestures.click(event, event.detail) || swallow(event)),
  onKeyDownCapture: (event: KeyboardEvent) =>
    void (event.key === "Enter" && event.repeat && swallow(event)),
});
