"""Runs the examples of README.md and docs/*.md, in order, in an empty folder for each page.

A ```sh block must exit 0. A ```lua block must compile; if its first line is a comment that names a
file, it is saved there, and `-- mods/NAME.lua` must pass `typein check`. The pages in STRICT are
held to more: all their Lua runs, and a ```text block that starts "$ COMMAND" shows true output.
"""

import re
import shutil
import subprocess
import sys

from harness import CRASH, ROOT, SHIPPED, Case, environment

PAGES = [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/*.md"))]
STRICT = ("modding.md", "second-mod.md", "own-game.md", "api.md", "library.md")
TESTED_ELSEWHERE = ("make ", "sudo ", "git ")
OPTIONAL_PROGRAMS = ("parallel", "dot", "neato", "jq", "gnuplot", "man")
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.M | re.S)


def blocks(text):
    """Each as its line number, language and code."""
    for found in BLOCK.finditer(text):
        code = re.sub(rf"(?m)^{found[1]}", "", found[3])
        yield text.count("\n", 0, found.start()) + 1, found[2], code


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text("utf-8")), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def squeezed(text):
    return [" ".join(line.split()) for line in text.splitlines()]


class Docs(Case):
    def shell(self, script):
        return subprocess.run(
            ["sh", "-ec", script],
            cwd=self.home,
            env=environment(self.home),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=300,
            check=False,
        )

    def test_the_readmes_screen_is_a_real_one(self):
        screen = next(b[2] for b in blocks(PAGES[0].read_text("utf-8")) if b[1] == "text")
        played = self.typein("wumpus", "--seed=149", "--pictures=always", input="move 2 move 3")
        self.assertRegex(played.stdout, r"(?m)^" + re.escape(screen.rstrip()))

    def check_sh(self, code, where):
        if code.startswith(TESTED_ELSEWHERE):
            return
        commands = re.findall(r"(?:^|[|;&(])\s*([\w.-]+)", code, re.M)
        missing = [
            name for name in commands if name in OPTIONAL_PROGRAMS and not shutil.which(name)
        ]
        if missing:
            print(f"skipped {where}: {missing[0]} is not installed", file=sys.stderr)
            return
        done = self.shell(code)
        self.assertEqual(done.returncode, 0, f"{code}\n{done.stdout[-3000:]}")

    def check_lua(self, code, strict, rest_of_page):
        first = code.partition("\n")[0]
        named = re.match(r"-- (?:~/)?([\w.][\w./-]*\.lua)\b", first)
        body = f"local function example(game, ...) {code}\nend"
        call = "example(game)" if strict and not named else ""
        play = f'function(game) {body} {call} return {{ outcome = "win" }} end'
        self.typein(self.write(".example.lua", f"return {{ play = {play} }}"), "--seed", 1)
        if not named:
            return
        self.assertNotIn("..", named[1])
        self.write(named[1], code)
        if re.fullmatch(r"-- mods/[\w-]+\.lua", first):
            self.typein("check", named[1], "--games", 1)
        elif strict:
            name = re.search(r"([\w-]+)\.lua", named[1])[1]
            commands = "".join(text for _, kind, text in blocks(rest_of_page) if kind != "lua")
            self.assertIn(name, commands, "no later command runs this file")

    def check_screen(self, code):
        command, *shown = squeezed(code)
        done = self.shell(command.removeprefix("$ "))
        self.assertNotEqual(done.returncode, CRASH)
        output = iter(squeezed(done.stdout))
        for line in shown:  # each ends a line of the output, where a prompt may stand before it
            self.assertTrue(any(real.endswith(line) for real in output), f"{line}\n{done.stdout}")

    def check_page(self, page):
        text, strict = page.read_text("utf-8"), page.name in STRICT
        for line, language, code in blocks(text):
            where = f"{page.relative_to(ROOT)}:{line}"
            with self.subTest(where):
                if language == "sh":
                    self.check_sh(code, where)
                elif language == "lua":
                    self.check_lua(code, strict, text.split("\n", line - 1)[-1])
                elif strict and code.startswith("$ "):
                    self.check_screen(code)

    def test_relative_links_resolve(self):
        broken = []
        for page in PAGES:
            prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text("utf-8")))
            for link in re.findall(r"\]\((?![a-z]+:)([^)\s]+)", prose):
                path, _, anchor = link.partition("#")
                target = page.parent / path if path else page
                if not target.exists() or (
                    anchor and target.suffix == ".md" and anchor not in anchors(target)
                ):
                    broken.append(f"{page.name}: {link}")
        self.assertEqual(broken, [])

    def test_the_tutorial_lists_every_shipped_mod(self):
        listed = re.findall(
            r"\]\(\.\./mods/([^)]+)\)", (ROOT / "docs/modding.md").read_text("utf-8")
        )
        mods = {path.name for path in ROOT.glob("mods/*") if path.stem in SHIPPED}
        self.assertEqual(set(listed), mods)

    def test_the_reference_names_the_whole_api(self):
        """Every field and function that scripts/types gives to editors."""
        text = "".join(
            (ROOT / "docs" / page).read_text("utf-8") for page in ("api.md", "library.md")
        )
        code = " ".join(re.findall(r"`[^`\n]+`", text))
        types = "".join(path.read_text("utf-8") for path in ROOT.glob("scripts/types/*.lua"))
        names = re.findall(r"^(?:---@field |function \w+[.:])(\w+)", types, re.M)
        self.assertGreater(len(names), 100)
        self.assertEqual(set(names) - set(re.findall(r"\w+", code)), set())


for each in PAGES:
    test = "test_" + re.sub(r"\W", "_", each.stem.lower())
    setattr(Docs, test, lambda self, page=each: self.check_page(page))
