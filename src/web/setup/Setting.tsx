import { useId } from "preact/hooks";
import type { Field } from "../engine/protocol";

interface Props {
  field: Pick<Field, "key"> & Partial<Field>;
  /** As it would be typed after KEY=, or "" for the default. */
  value: string;
  onInput: (value: string) => void;
  onFile?: (file: File) => void;
}

export function Setting({ field, value, onInput, onFile }: Props) {
  const id = useId();
  const { choices = [] } = field;
  const shared = {
    id,
    "aria-describedby": `${id}-help`,
    onInput: (event: { currentTarget: { value: string } }) => onInput(event.currentTarget.value),
  };
  return (
    <div class="field">
      <label for={id}>{field.key}</label>
      {choices.length > 0 && (!value || choices.includes(value)) ? (
        <select {...shared} value={value === field.value ? "" : value}>
          <option value="">{field.value || "unset"}</option>
          {choices.map((choice) => choice !== field.value && <option>{choice}</option>)}
        </select>
      ) : (
        <input
          {...shared}
          value={value}
          placeholder={field.value}
          title={field.wanted}
          inputMode={field.numeric ? "decimal" : "text"}
          autocapitalize="off"
        />
      )}
      {field.endings && (
        <input
          type="file"
          aria-label={`A file for ${field.key}`}
          accept={field.endings.join()}
          onChange={({ currentTarget }) => {
            const file = currentTarget.files?.[0];
            if (file) onFile?.(file);
            currentTarget.value = ""; // so that the same file can be chosen again, once it is mended
          }}
        />
      )}
      <p id={`${id}-help`} class="aside">
        {field.help || field.wanted}
      </p>
    </div>
  );
}
