import { useSignal } from "@preact/signals";
import { renewals } from "../store/keep";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

export interface Kept {
  title: string;
  detail: string;
  open: () => void;
  forget?: () => Promise<void>;
}

/** Things that the browser keeps, each to open or to throw away. */
export function Shelf({ items }: { items: Kept[] }) {
  const doomed = useSignal<Kept>(); // confirm() is always "no" in a sandboxed frame
  const spare = () => (doomed.value = undefined);
  async function discard() {
    const forgetting = doomed.value?.forget?.();
    spare();
    await forgetting;
    renewals.value++;
  }
  return (
    <>
      <ul class="shelf">
        {items.map((item) => (
          <li class="card">
            <button class="bare" onClick={item.open}>
              <b>{item.title}</b> <span class="aside">{item.detail}</span>
            </button>
            {item.forget && (
              <button
                class="bare"
                aria-label={`Throw away ${item.title}`}
                onClick={() => (doomed.value = item)}
              >
                <Icon name="bin" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {doomed.value && (
        <Dialog title={`Throw ${doomed.value.title} away?`} onClose={spare}>
          <p>{doomed.value.detail}. That can't be undone.</p>
          <div class="choices">
            <button class="primary" onClick={() => void discard()}>
              Throw it away
            </button>
            <button onClick={spare}>Keep it</button>
          </div>
        </Dialog>
      )}
    </>
  );
}
