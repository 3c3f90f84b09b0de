// Line drawings on a grid of 24. Each stands beside words, so a screen reader skips it.
const PATHS = {
  back: "M14 6l-6 6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  send: "M5 12h14M13 6l6 6-6 6",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6z",
  undo: "M9 14L4 9l5-5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  rules: "M12 6v14M12 6C10 4 6 4 3 5v13c3-1 7-1 9 2 2-3 6-3 9-2V5c-3-1-7-1-9 1z",
  share: "M12 15V3M7 8l5-5 5 5M5 13v7h14v-7",
  download: "M12 3v12M7 10l5 5 5-5M5 20h14",
  mod: "M4 20l1-5L16 4l4 4L9 19zM13 7l4 4",
  setup: "M4 7h16M4 17h16M9 4v6M15 14v6",
  run: "M7 4l13 8-13 8z",
  again: "M20 4v5h-5M20 9a8.5 8.5 0 1 0 .5 5",
  fair: "M12 4v16M7 20h10M4 7h16M5 7l-3 7h6zM19 7l-3 7h6z",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  arrow: "M12 20V3M9.5 6L12 1.5 14.5 6zM9 22.5l3-2.5 3 2.5M9 18.5l3-2.5 3 2.5",
  smell: "M6 20c-4-6 4-10 0-16M12 20c-4-6 4-10 0-16M18 20c-4-6 4-10 0-16",
  draft: "M3 9h11a3 3 0 1 0-3-3M3 14h15a3 3 0 1 1-3 3",
  hiss: "M11 5C3 3 3 11 7 12s3 9-4 7M21 5c-8-2-8 6-4 7s3 9-4 7",
  glint: "M12 2l2.5 7.5L22 12l-7.5 2.5L12 22l-2.5-7.5L2 12l7.5-2.5z",
  snigger: "M4 5l5 3M20 5l-5 3M4 13c3 9 13 9 16 0z",
  warmth: "M5 12l7-7 7 7M5 20l7-7 7 7",
  wings:
    "M12 18c-1-3-4-4-5-2-1-3-3-3-5-2 0-4 2-7 5-8 0 3 2 4 3 4V7l2 2 2-2v3c1 0 3-1 3-4 3 1 5 4 5 8-2-1-4-1-5 2-1-2-4-1-5 2z",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
