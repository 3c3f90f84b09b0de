import type { Event } from "../engine/protocol";
import { classes } from "../ui/classes";
import { Styled } from "../ui/Styled";

const MOST_LARGE = 8;

interface Props {
  buttons: NonNullable<Event<"scene">["buttons"]>;
  advised?: string;
  send: (line: string) => void;
}

/** One that would be refused can still be pressed, to hear why. */
export function Choices({ buttons, advised, send }: Props) {
  if (buttons.length === 0) return null;
  const isAdvised = (line: string) => `${advised} `.startsWith(`${line} `);
  return (
    <div
      class={classes({ choices: true, many: buttons.length > MOST_LARGE })}
      role="group"
      aria-label="Choices"
    >
      {buttons.map(({ line, refused }) => (
        <button
          key={line}
          class={classes({ word: !/^\d+$/.test(line), barred: refused, advised: isAdvised(line) })}
          onClick={() => send(line)}
        >
          <Styled text={line || "↵"} />
        </button>
      ))}
    </div>
  );
}
