import type { Words } from "../engine/protocol";

export const capital = (word: string) => word.replace(/^./u, (letter) => letter.toUpperCase());

const WITH_BUTTONS = ["hint", "undo", "rules"] as const;
// eslint-disable-next-line no-control-regex -- a style may begin just before it
const COMMAND = /(?<=^|[\s\x10-\x16])\/(\p{L}+)/gu;

/** A command that has a button goes by that button's name: "or Undo to stay". */
export const byButtons = (text: string, words: Words) =>
  text.replace(COMMAND, (whole, typed) => {
    const name = WITH_BUTTONS.find((name) => typed === name || typed === words[name]);
    return name ? capital(words[name]) : whole;
  });
