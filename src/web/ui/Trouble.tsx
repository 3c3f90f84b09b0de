import { Styled } from "./Styled";

/** An error as the terminal words it: a sentence, and under it any lines of the script. */
export function Trouble({ text }: { text?: string }) {
  if (!text) return null;
  const [sentence = "", ...rest] = text.split("\n");
  // The terminal puts its own name first, and so starts in lower case. A file's name must stay so.
  const shown = sentence.replace(/^[a-z](?=[a-z]* )/, (letter) => letter.toUpperCase());
  return (
    <div class="trouble" role="alert">
      <p>
        <Styled text={shown} />
      </p>
      {rest.length > 0 && (
        <pre>
          <Styled text={rest.join("\n")} />
        </pre>
      )}
    </div>
  );
}
