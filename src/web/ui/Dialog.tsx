import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { NoticeBoard } from "./NoticeBoard";
import { notices, openDialogs } from "./notices";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. The browser keeps the focus inside, and gives it back. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(() => {
    openDialogs.value++;
    return () => void openDialogs.value--;
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} closedby="any" onClose={onClose}>
      <div class="dialog-head">
        <h2 id={id}>{title}</h2>
        <button class="bare" aria-label="Close" onClick={() => dialog.current?.close()}>
          <Icon name="close" />
        </button>
      </div>
      {children}
      {notices.value.length > 0 && <NoticeBoard />}
    </dialog>
  );
}
