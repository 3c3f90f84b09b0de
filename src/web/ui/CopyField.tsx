import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { warn } from "./notices";

const FORBIDDEN = "The browser won't let this page copy. The text is selected, to copy by hand.";

/** Text to copy. */
export function CopyField({ label, text }: { label: string; text: string }) {
  const field = useRef<HTMLInputElement>(null);
  const copied = useSignal("");
  function copy() {
    field.current?.focus();
    field.current?.select();
    // Unlike navigator.clipboard, this works in a frame, and on a site without HTTPS.
    if (document.execCommand("copy")) copied.value = text;
    else warn(FORBIDDEN);
  }
  return (
    <div class="joined">
      <input ref={field} readOnly aria-label={label} value={text} />
      <button class="primary" aria-live="polite" onClick={copy}>
        {copied.value === text ? "Copied" : "Copy"}
      </button>
    </div>
  );
}
