// The picks in a picture, which src/core/text.h describes, and the way from one to another.

/* eslint-disable no-control-regex -- the markers are control characters */
const PICK = /\x17([\x1c-\x1f]*)([^\x17\x18\x1c-\x1f\n]+)\x18/;
const STRAYS = /[\x17\x18\x1c-\x1f]/g;
const STYLES = /[\x10-\x16]/g;
const ZERO = 0x1c;

const MOST_CHARACTERS = 40_000; // more would hold the page up

export interface Part {
  text: string;
  /** What a click types. */
  line?: string;
}

function decode(digits: string): string {
  const bytes = (digits.match(/..../g) ?? []).map((four) =>
    [...four].reduce((byte, digit) => byte * 4 + digit.charCodeAt(0) - ZERO, 0),
  );
  return new TextDecoder().decode(new Uint8Array(bytes)).replace(/\p{Cc}/gu, " ");
}

/** Each part starts with the style that is in force there. */
export function partsOf(picture: string): Part[] {
  const pieces = picture.slice(0, MOST_CHARACTERS).replace(/^\n+/, "").trimEnd().split(PICK);
  const parts: Part[] = [];
  let style = "";
  function add(piece = "", line?: string) {
    parts.push({ text: style + piece.replace(STRAYS, ""), line });
    style = piece.match(STYLES)?.at(-1) ?? style;
  }
  add(pieces[0]);
  for (let i = 1; i < pieces.length; i += 3) {
    add(pieces[i + 1], decode(pieces[i] ?? ""));
    add(pieces[i + 2]);
  }
  return parts;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ASIDE = 4; // how much further a step to the side counts than one ahead

/** The picks are one stop for Tab, and an arrow key goes to the nearest that lies its way. */
export function step(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const arrow = ARROWS[event.key];
  if (!arrow || !(event.target instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const from = event.target.getBoundingClientRect();
  let [nearest, least] = [event.target, Infinity];
  for (const pick of event.currentTarget.querySelectorAll("button")) {
    const to = pick.getBoundingClientRect();
    const [x, y] = [(to.left + to.right - from.left - from.right) / 2, to.top - from.top];
    const ahead = x * arrow[0] + y * arrow[1];
    const distance = ahead + ASIDE * Math.abs(arrow[0] ? y : x);
    if (ahead > 1 && distance < least) [nearest, least] = [pick, distance];
  }
  nearest.focus();
}
