// The cast. Each is drawn about its own origin, to be placed in an <svg>; art.css has the inks.

/** A shaggy outline: tufts around an ellipse. */
function shaggy(width: number, height: number, tufts: number): string {
  const point = (step: number, reach: number) => {
    const angle = (step / tufts) * 2 * Math.PI;
    return `${(Math.sin(angle) * width * reach).toFixed(1)} ${(-Math.cos(angle) * height * reach).toFixed(1)}`;
  };
  const edge = Array.from(
    { length: tufts },
    (_, n) => `Q${point(n + 0.5, 1.2)} ${point(n + 1, 1)}`,
  );
  return `M${point(0, 1)}${edge.join("")}z`;
}

const FUR = shaggy(52, 44, 17);

export function Wumpus({ asleep = false }) {
  return (
    <g class="inked">
      <path
        class="cream"
        d="M-22-36C-36-42-42-52-39-64c-14 12-13 30-1 40zM22-36C36-42 42-52 39-64c14 12 13 30 1 40z"
      />
      <path
        class="rust"
        d="M-32 34v14c-8 2-10 6-10 10h32c0-4-2-8-8-10V34zM32 34v14c8 2 10 6 10 10H10c0-4 2-8 8-10V34z"
      />
      <path class="red" d={FUR} />
      {asleep ? (
        <path d="M-30-10q11 11 22 0M8-10q11 11 22 0M-12 19q12-6 24 0" />
      ) : (
        <>
          <circle class="cream" cx="-17" cy="-13" r="13" />
          <circle class="cream" cx="17" cy="-11" r="11" />
          <g class="pupils">
            <circle class="ink" cx="-20" cy="-11" r="4" />
            <circle class="ink" cx="13" cy="-9" r="3.5" />
          </g>
          <path class="ink" d="M-29 10q29 8 58 0Q24 32 0 32T-29 10z" />
          <path class="cream plain" d="M-22 13l5 11 6-9zM22 13l-5 11-6-9zM-6 31l5-8 5 8z" />
        </>
      )}
    </g>
  );
}

export function Bat() {
  return (
    <g class="inked">
      <path
        class="lilac"
        d="M0 26c-6-12-16-14-22-6-6-12-18-12-28-6 2-20 12-34 28-38 0 12 6 16 11 16v-16l8 8h6l8-8v16c5 0 11-4 11-16 16 4 26 18 28 38-10-6-22-6-28 6-6-8-16-6-22 6z"
      />
      <circle class="ink plain" cx="-5" cy="-2" r="3" />
      <circle class="ink plain" cx="5" cy="-2" r="3" />
    </g>
  );
}

export function Pit() {
  return (
    <g class="inked">
      <path class="sky" d="M-56 0l12-26 26-10 34-1 28 12L56 2 42 28 12 38l-32-2-26-12z" />
      <ellipse class="ink" rx="40" ry="23" cy="2" />
    </g>
  );
}

export function Taxman({ beaten = false }) {
  return (
    <g class="inked">
      <path class="plum" d="M-56 84c0-28 18-40 38-44h36c20 4 38 16 38 44z" />
      <path class="cream" d="M-18 38L0 76l18-38z" />
      <path class="red" d="M0 54l-14-8v16zM0 54l14-8v16z" />
      <circle class="skin" cx="-32" cy="6" r="7" />
      <circle class="skin" cx="32" cy="6" r="7" />
      <rect class="skin" x="-31" y="-28" width="62" height="72" rx="28" />
      <path class="plum" d="M-30-22c0-50 60-50 60 0z" />
      <path class="red" d="M-29-31h58l1 9h-60z" />
      <rect class="plum" x="-44" y="-24" width="88" height="8" rx="4" />
      <circle class="cream" cx="-13" cy="0" r="10" />
      <circle class="cream" cx="13" cy="0" r="10" />
      <g class="pupils">
        <circle class="ink plain" cx="-16" cy="2" r="3.2" />
        <circle class="ink plain" cx="10" cy="2" r="3.2" />
      </g>
      <path d={beaten ? "M-3 0h6" : "M-3 0h6M-23-2h20M3-2h20M-5 34h10"} />
      {beaten && <ellipse class="ink" cy="34" rx="5" ry="4" />}
      {beaten && <path class="sky" d="M48-12c-12 16-6 24 0 24s12-8 0-24z" />}
      <path class="ink" d="M0 18c-8-4-12 8-24 2 4 10 18 9 24 3 6 6 20 7 24-3-12 6-16-6-24-2z" />
    </g>
  );
}

export function PackHorse() {
  return (
    <g class="inked">
      <path class="ink" d="M-36-10c-12 2-14 16-12 28 8-4 10-14 12-20z" />
      <path
        class="rust"
        d="M-36-6c0-8 6-12 14-12h36l16-22 3-8 5 8c8 4 14 12 19 21 1 6-6 9-11 6l-8-4-8 22 2 37h-9l-5-28h-34l-8 12 2 16h-9l-5-20z"
      />
      <path class="ink" d="M14-18l16-22-4-3c-8 5-14 14-16 25z" />
      <circle class="ink plain" cx="40" cy="-29" r="2.2" />
      <path class="red" d="M-24-18H8V4h-32z" />
      <rect class="cream" x="-29" y="-34" width="40" height="17" rx="8" />
      <rect class="gold" x="-23" y="-47" width="28" height="13" rx="6" />
      <path d="M-9-47V4" />
    </g>
  );
}

export function Cabin() {
  return (
    <g class="inked">
      <path class="smoke" d="M22-56c-8-8 8-10 0-20" />
      <path class="plum" d="M16-50h12v24H16z" />
      <path class="rust" d="M-36-14h72v44h-72z" />
      <path d="M-36-3h72M-36 8h72M-36 19h72" />
      <path class="red" d="M-46-12l14-28h64l14 28z" />
      <path class="ink" d="M-24 0h16v30h-16z" />
      <path class="gold" d="M6-2h20v17H6zM16-2v17" />
    </g>
  );
}

export function Pine() {
  return (
    <path class="inked pine" d="M0-44l14 22H7L21 0h-9l14 20H4v8h-8v-8h-22l14-20h-9l14-22h-7z" />
  );
}

export function Gas() {
  return (
    <g class="inked">
      <path
        class="mint"
        d="M-30 38c-30 0-36-34-12-42-8-28 22-44 38-26 18-18 48-2 42 22 26 8 22 46-6 46-8 12-24 12-32 4-10 8-24 8-30-4z"
      />
      <circle class="mint" cx="42" cy="-48" r="8" />
      <path class="bold" d="M-24-6l14 14M-10-6L-24 8M10-6l14 14M24-6L10 8M-10 25h20" />
    </g>
  );
}

export function Gold() {
  return (
    <g class="inked">
      <path class="gold" d="M-54 42l10-32h36l8 32zM0 42l8-32h36l10 32zM-28 10l10-32h36l10 32z" />
      <path class="cream" d="M32-60l6 16 16 6-16 6-6 16-6-16-16-6 16-6z" />
    </g>
  );
}

export function Goblin() {
  return (
    <g class="inked">
      <path class="mint" d="M-30-16l-30-16c0 24 10 38 30 40zM30-16l30-16c0 24-10 38-30 40z" />
      <path class="mint" d="M-36-6c0-50 72-50 72 0C36 26 16 48 0 48S-36 26-36-6z" />
      <path class="gold" d="M-28-14L-5-4c-6 14-23 10-23-10zM28-14L5-4c6 14 23 10 23-10z" />
      <path class="ink" d="M-20 16q20 10 40 0Q0 48-20 16zM-17-6v5M17-6v5" />
      <path class="cream plain" d="M-12 20l4 9 5-7zM12 20l-4 9-5-7z" />
    </g>
  );
}

/** Whoever gets the factors. */
export function Collector({ name, beaten }: { name: string; beaten?: boolean }) {
  if (name !== "Monster") return <Taxman beaten={beaten} />;
  return (
    <>
      <path class="inked pine" d="M-52 84c0-64 104-64 104 0z" />
      <Goblin />
    </>
  );
}

export function Stairs() {
  return (
    <g class="inked">
      <path class="cream" d="M-48-42h28v22H3V2h23v22h24v22h-98z" />
      <path class="flight" d="M8-50l38 38M46-34v22H24" />
    </g>
  );
}

const COATS = ["rust", "skin", "gold", "cream", "lilac", "red"];

/** A hide, laid flat. */
export function Pelt({ coat }: { coat: number }) {
  return (
    <g class="inked">
      <path
        class={COATS[coat % COATS.length]}
        d="M-11-46h22q4 16 24 8l11 16Q28-14 30 2q0 14 16 22L35 42Q16 30 0 48-16 30-35 42l-11-18q16-8 16-22 2-16-16-24l11-16q20 8 24-8z"
      />
      <ellipse class="ink plain wash" rx="9" ry="20" />
    </g>
  );
}

export function Robber() {
  return (
    <g class="inked">
      <circle class="cream" cx="-20" cy="-4" r="15" />
      <path class="plum" d="M-12 30c-2-34 26-34 24 0z" />
      <circle class="skin" cy="-8" r="12" />
      <path class="red" d="M-12-5h24L0 12z" />
      <path class="ink" d="M-18-15h36l-9-3-2-10H-7l-2 10zM-4-10h1M5-10h1" />
    </g>
  );
}

/** With a fur hat on it. */
export function Grave() {
  return (
    <g class="inked">
      <path class="cream" d="M-22 30v-40c0-28 44-28 44 0v40z" />
      <path d="M0-12v26M-9-3H9" />
      <path class="rust" d="M-34 34c4-14 64-14 68 0zM14-30c14 2 20 16 16 30-8-4-12-14-16-22z" />
      <rect class="rust" x="-19" y="-40" width="38" height="17" rx="8" />
    </g>
  );
}

export function Rosette() {
  return (
    <g class="inked">
      <path class="red" d="M-26 10l-14 50 20-8 12 14L2 20zM26 10l14 50-20-8L8 66-2 20z" />
      <path class="gold" d={shaggy(38, 38, 14)} transform="translate(0 -14)" />
      <path class="cream" d="M0-40l8 16 17 2-12 13 3 17L0 0l-16 8 3-17-12-13 17-2z" />
    </g>
  );
}
