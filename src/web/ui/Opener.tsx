import { useRef } from "preact/hooks";
import { report } from "./notices";

interface Props {
  label: string;
  folder?: boolean;
  multiple?: boolean;
  open: (files: File[]) => Promise<unknown> | void;
}

/** A button that asks for a file, for several, or for a folder. */
export function Opener({ label, folder, multiple, open }: Props) {
  const input = useRef<HTMLInputElement>(null);
  function take({ currentTarget }: { currentTarget: HTMLInputElement }) {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = ""; // so that the same file can be chosen again
    Promise.resolve(files).then(open).catch(report);
  }
  return (
    <>
      <button onClick={() => input.current?.click()}>{label}</button>
      <input
        ref={input}
        hidden
        type="file"
        multiple={multiple}
        onChange={take}
        {...{ webkitdirectory: folder }}
      />
    </>
  );
}
