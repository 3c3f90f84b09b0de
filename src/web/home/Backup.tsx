// The way to carry all that this browser keeps to another, or to keep it safe.
import { dayOf } from "../engine/protocol";
import { download } from "../share/download";
import { backUp, restore } from "../store/backup";
import { willLast } from "../store/lasting";
import { useLoaded } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { report, warn } from "../ui/notices";
import { Opener } from "../ui/Opener";

async function downloadAll() {
  const [text, whole] = await backUp();
  download(`typein-${dayOf(new Date())}.json`, text);
  if (!whole) warn("The storage can't be read, so that file has only what this tab has seen.");
}

export function Backup() {
  const { value: lasting } = useLoaded(willLast, []);
  return (
    <section class="backup">
      <h2>Keep it safe</h2>
      <p>
        Your games, scores and drafts are in this browser alone
        {lasting ? "" : ", which may clear them: Safari does after a week away"}.{" "}
        {location.protocol === "file:" && "Firefox loses sight of them if this file is moved. "}
        Restoring adds to what is here, and takes nothing away.
      </p>
      <div class="choices">
        <button onClick={() => void downloadAll().catch(report)}>
          <Icon name="download" /> Download everything
        </button>
        <Opener
          label="Restore from a file"
          open={async ([file]) => file && warn(await restore(file))}
        />
      </div>
    </section>
  );
}
