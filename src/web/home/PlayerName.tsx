import { useRef } from "preact/hooks";
import { LONGEST_NAME, playerName, renamings, setPlayerName } from "../store/record";
import { useLoaded } from "../ui/hooks";

const PAUSE_MS = 250; // in typing, after which the standings are worked out again

export function PlayerName() {
  const { value: name } = useLoaded(playerName, []);
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  async function rename(typed: string) {
    await setPlayerName(typed);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => renamings.value++, PAUSE_MS);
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
