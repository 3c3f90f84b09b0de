import { Icon } from "../ui/Icon";

export interface Kept {
  title: string;
  detail: string;
  open: () => void;
  forget?: () => Promise<void>;
}

/** Things that the browser keeps, each to open or to throw away. */
export function Shelf({ items, onChange }: { items: Kept[]; onChange: () => void }) {
  const discard = ({ title, forget }: Kept) =>
    confirm(`Throw ${title} away? That can't be undone.`) && forget?.().then(onChange);
  return (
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
              onClick={() => void discard(item)}
            >
              <Icon name="bin" />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
