// Ordinary programs of several files, from a terminal's save.
import assert from "node:assert/strict";
import { join } from "node:path";
import { asked, button, type } from "./browser.mjs";
import { HOME, typein, write } from "./terminal.mjs";
import { choose, story, visit } from "./visitor.mjs";

const DIARY = `local title = require("parts.title")
while true do
  local file = io.open("log", "a+")
  print(title .. " [" .. file:read("a") .. "]")
  file:write(io.read()):close()
end`;

visit("a program's save brings its files, and so does its link", async ({ open, play }) => {
  write("diary/main.lua", DIARY);
  write("diary/parts/title.lua", 'return "Log"');
  write("diary/log", "0");
  for (const [program, start] of [
    ["diary", "0"],
    ["diary/main.lua", ""],
  ]) {
    const save = `diary${start}.save`;
    typein(["--classic", program, `--save=${save}`], ["a"]);
    const page = await open();
    await choose(page, "Open a save or a script", join(HOME, save));
    await asked(page);
    for (const line of ["b", "/undo", " c"]) await type(page, line);
    assert.ok((await story(page)).includes(`Log [${start}a c]`));
    await button(page, "Share").click();
    const friend = await play(new URL(await page.getByLabel("Link").inputValue()).hash);
    assert.ok((await story(friend)).includes(`Log [${start}]`));
  }
});
