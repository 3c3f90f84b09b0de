import { useRef } from "preact/hooks";
import { renewals } from "../store/keep";
import { LONGEST_NAME, playerName, setPlayerName } from "../store/record";
import { useKept } from "./useKept";

const PAUSE_MS = 250; // in typing, after which the standings are worked out again

export function PlayerName() {
  const { value: name } = useKept(playerName);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  async function rename(typed: string) {
    await setPlayerName(typed);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => renewals.value++, PAUSE_MS);
  }
  if (name === undefined) return null;
  return (
    <label class="field player">
      <b>Your name</b>
      <input
        defaultValue={name}
        maxLength={LONGEST_NAME}
        placeholder="optional"
        onInput={(event) => void rename(event.currentTarget.value)}
      />
      <span class="aside">Each name has its own first tries, streaks and levels.</span>
    </label>
  );
}
