// Ordinary programs of several files, from a terminal's save.
import assert from "node:assert/strict";
import { join } from "node:path";
import { asked, go, goPlay, type } from "./browser.mjs";
import { HOME, typein, write } from "./terminal.mjs";
import { choose, linkOf, story, visit } from "./visitor.mjs";

const DIARY = `local title = require("parts.title")
while true do
  local file = io.open("log", "a+")
  print(title .. " [" .. file:read("a") .. "]")
  file:write(io.read()):close()
end`;

visit("a program's save brings its files, and so does its link", async ({ open }) => {
  const page = await open("#/about");
  write("diary/main.lua", DIARY);
  write("diary/parts/title.lua", 'return "Log"');
  write("diary/log", "0");
  for (const [program, start] of [
    ["diary", "0"],
    ["diary/main.lua", ""],
  ]) {
    const save = `diary${start}.save`;
    typein(["--classic", program, `--save=${save}`], ["a"]);
    await go(page, "#/");
    await choose(page, "Open a save or a script", join(HOME, save));
    await asked(page);
    for (const line of ["b", "/undo", " c"]) await type(page, line);
    assert.ok((await story(page)).includes(`Log [${start}a c]`));
    await goPlay(page, await linkOf(page));
    assert.ok((await story(page)).includes(`Log [${start}]`));
  }
});
