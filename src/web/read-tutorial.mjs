// docs/modding.md as the workshop shows it: a step for each section, in the `Prose` of
// engine/cargo.ts. It leaves out what is for a terminal: shell commands and their output, and each
// paragraph that starts with "In a terminal" or "See".
import { marked } from "marked";

const LEFT_OUT = /^(In a terminal|See)\b/;
const COMMAND = /^(typein |--\w)/;
const SCRIPT = /^-- mods\/([\w-]+)\.lua.*\n([^]*)/;
const SHEET = /^cat > mods\/(\S+) <<'END'\n([^]*?\n)END$/m;
const TAGS = { paragraph: "p", strong: "b", em: "i", list_item: "li" };

const element = (tag, children) => ({ tag, children });

function refuse({ raw }) {
  throw new Error(`docs/modding.md: the workshop can't show this, or has no use for it: ${raw}`);
}

export function readTutorial(markdown) {
  const sheets = {};
  const all = (tokens) => tokens.flatMap(prose);

  function code({ lang, text }) {
    const [, sheet, rows] = SHEET.exec(text) ?? [];
    if (sheet) return element("pre", [(sheets[sheet] = rows)]);
    if (lang !== "lua") return [];
    const [, example, script] = SCRIPT.exec(text) ?? refuse({ raw: text });
    const named = Object.entries(sheets).filter(([name]) => script.includes(`@${name}`));
    const files = { [`${example}.lua`]: `${script}\n`, ...Object.fromEntries(named) };
    return [element("pre", [script]), { example, files }];
  }

  // Another page of the manual is not at hand, so only its words are kept.
  function link({ href, text, tokens }) {
    if (href.startsWith("#")) return { step: href.slice(1), children: all(tokens) };
    if (href.startsWith("../mods/")) return { shipped: text };
    return text.endsWith(".md") ? refuse({ raw: text }) : all(tokens);
  }

  function table({ header, rows }) {
    const row = (tag, cells) =>
      element(
        "tr",
        cells.map((cell) => element(tag, all(cell.tokens))),
      );
    return element("table", [
      element("thead", [row("th", header)]),
      element(
        "tbody",
        rows.map((cells) => row("td", cells)),
      ),
    ]);
  }

  function prose(token) {
    const { type, text, tokens } = token;
    if (type === "space" || (type === "paragraph" && LEFT_OUT.test(text))) return [];
    if (type in TAGS) return element(TAGS[type], all(tokens));
    if (type === "text") return tokens ? all(tokens) : text;
    if (type === "codespan") return COMMAND.test(text) ? refuse(token) : element("code", [text]);
    if (type === "list") return element("ul", all(token.items));
    return ({ code, link, table }[type] ?? refuse)(token);
  }

  const steps = [];
  for (const token of marked.lexer(markdown)) {
    if (token.type === "heading" && token.depth === 2) {
      const anchor = token.text.toLowerCase().replaceAll(" ", "-");
      steps.push({ title: token.text, anchor, body: [] });
    } else {
      steps.at(-1)?.body.push(...all([token]));
    }
  }
  return steps;
}
