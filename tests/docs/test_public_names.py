"""Every public name is in public-names/, under the API that added it, and none may disappear.

The names are gathered from the running program. Add a new one to the last file by hand, knowing
that it is for ever. A key of a game's state is public only once it is listed.
"""

import re

from harness import PUBLIC_NAMES, Case, of_type
from samples import ADDER, game

STRANGE = "zzzzzzzzzzzz"  # near no name, so that the error lists them all
OF_MANY_TRIALS = r"sim.(ranking(.place|.solver|.beats)?|sweep.(row|column|ranking))"
SPY = """return { game = "%s", view = function(base, game)
  for key in pairs(game.state) do print(key) end
  return base(game)
end }"""


def fields(value, path):
    """The paths to all fields of JSON data, but for those that hold a game's own names."""
    if isinstance(value, list):
        return {path} | {name for item in value for name in fields(item, path)}
    if not isinstance(value, dict) or re.search(
        r"(view|data|reasons|default|start.settings|end.next|labels)$", path
    ):
        return {path}
    return {path} | {name for key in value for name in fields(value[key], f"{path}.{key}")}


def with_placeholders(name, template):
    return " ".join([name, *(f"{{{p}}}" for p in sorted(set(re.findall(r"\{(\w+)", template))))])


class PublicNames(Case):
    def compare(self, section, names):
        frozen = {
            line.partition(": ")[2] for line in PUBLIC_NAMES if line.startswith(f"{section}: ")
        }
        self.assertEqual(frozen - set(names), set(), f"gone from {section}")
        added = {name for name in set(names) - frozen if not name.startswith("state ")}
        new = "".join(f"{section}: {name}\n" for name in sorted(added))
        self.assertFalse(new, f"missing from public-names/:\n{new}")

    def test_commands_and_flags(self):
        usage = self.typein("--help").stdout
        self.compare("command", ["play", *re.findall(r"^  typein ([a-z]+)", usage, re.M)])
        self.compare("flag", ["--help", *re.findall(r"--[a-z-]+", usage)])
        self.compare(
            "in play",
            re.findall(r"^  (\S+)", self.typein("taxman", input="/help").stdout, re.M) + ["/help"],
        )

    def test_json(self):
        self.write("adder.lua", ADDER)
        self.write("mods/broken.lua", "")
        self.write("t.lua", game("game:ask { min = 1, count = 2, data = 1 } error()"))
        self.typein("adder.lua", input="0\n", tty=True)
        events = self.events("taxman", "--save", "no/folder", input="x\n0 6\n/look\n/hint\n5\n6\n")
        events += self.events("adder.lua", "--save", "a.save") + self.events(
            "adder.lua", "--bot", "best"
        )
        events += self.events("taxman", input="0\n") + self.events("t.lua", input="1 1", status=1)
        self.write(
            "u.lua",
            game(
                "game:ask { kind = 'number', labels = { 'One' } }",
                "author = 'A', version = '1', license = 'L',",
            ),
        )
        self.write("mods/u.lua", (self.home / "u.lua").read_text())
        events += self.events("u.lua")
        names = {name for event in events for name in fields(event, event["type"])}
        names |= fields(self.sim("t.lua", status=1), "sim") | fields(self.events("list"), "list")
        names |= fields(self.events("scores"), "scores") | fields(
            self.events("help", "wumpus"), "help"
        )
        self.typein("taxman", "--mod", "ladder", "--save", "b.save", input="3 4\n")
        names |= fields(self.events("replay", "b.save")[-1], "end")
        self.typein("adder.lua", "--save", "c.save", input="0\n")
        self.write("adder.lua", ADDER.replace("score = ", "score = 1 + "))
        self.typein("adder.lua", "--save", "d.save", input="0\n")
        won = ["wumpus", "start=1", "wumpus_at=2", "--mod=fr", "--save=e.save"]
        names |= fields(self.events(*won, input="shoot 2\n")[-1], "end")
        names |= fields(self.events("scores", *self.home.glob("*.save")), "ranked")
        self.compare(
            "scores csv", self.typein("scores", ".", "--csv", "-").stdout.split()[0].split(",")
        )
        names |= fields(self.events("help", "u")[0]["credits"], "help.credits")
        self.write("loud.lua", game('while true do game:say(("x"):rep(1e6 // 1)) end'))
        names |= fields(self.sim("loud.lua", status=1), "sim")
        for more in (["--vs", "bonus=1"], ["--sweep", "bonus=1"]):
            found = fields(self.sim("adder.lua", "--games", 2, *more), "sim")
            names |= {name for name in found if not re.match(r"sim.(vs|sweep).(?!setup)", name)}
        bots, grid = ["--bot=best", "--bot=random"], ["--sweep=pits=1", "--sweep=bats=1"]
        columns = set()
        for more in (bots, grid, bots + grid[:1]):
            words = "wumpus", "--games", 1, *more
            found = fields(self.sim(*words), "sim")
            names |= {name for name in found if re.fullmatch(OF_MANY_TRIALS, name)}
            columns |= {*self.typein("sim", *words, "--csv", "-").stdout.split()[0].split(",")}
        self.compare("json", names)
        self.compare("csv", columns)

    def known(self, script, *words):
        error = self.typein(*words, self.write("t.lua", script), status=1).stderr
        return re.search(r"(?:There are|It has): ([\w, ]+)", error)[1].split(", ")

    def test_the_lua_api(self):
        self.compare("game field", self.known(game("", f"{STRANGE} = 1,")))
        self.compare(
            "setting field",
            self.known(game("", f"settings = {{ a = {{ type = 'table', {STRANGE} = 1 }} }},")),
        )
        self.compare(
            "setting type", self.known(game("", f"settings = {{ a = {{ type = '{STRANGE}' }} }},"))
        )
        self.compare(
            "mod field",
            self.known(f"return {{ game = 'taxman', {STRANGE} = 1 }}", "taxman", "--mod"),
        )
        self.compare("question field", self.known(game(f"game:ask {{ {STRANGE} = 1 }}")))
        for section, value in {
            "game object": "game",
            "rng method": "game.rng",
            "cave method": 'require("typein.cave").new { {} }',
            "list method": 'require("typein.list").new()',
        }.items():
            self.compare(section, self.known(game(f"return {value}.{STRANGE}")))
        self.write(
            "t.lua",
            game("""
          for name, value in pairs(_G) do
            print(name)
            for inner in pairs(name ~= "_G" and type(value) == "table" and value or {}) do
              print(name .. "." .. inner)
            end
          end
          for _, module in ipairs { "cave", "list", "solver", "style" } do
            module = "typein." .. module
            for name in pairs(require(module)) do print(module .. "." .. name) end
          end
          return { outcome = "win" }"""),
        )
        self.compare("library", self.typein("t.lua").stderr.split())

    def test_the_hosts_texts(self):
        self.write("t.lua", """return { game = "taxman", host_text = { win = "Yes" } }""")
        manual = self.typein("help", "taxman", "--mod", "t.lua").stdout
        rows = re.findall(
            r"^  (\w+) +(.*)", manual.partition("`host_text`\n")[2].partition("\n\n")[0], re.M
        )
        self.compare("host text", [with_placeholders(name, template) for name, template in rows])

    def declared(self, *words):
        about = self.events("help", *words)[0]
        names = {f"setting {setting['name']}" for setting in about["settings"]}
        names |= {f"rule {rule['name']}({rule['parameters']})" for rule in about["rules"]}
        for text in about["text"]:
            names.add("text " + with_placeholders(text["name"], text["template"]))
        return names | {f"bot {bot}" for bot in about["bots"]}

    def seen_in_play(self, name):
        self.write("spy.lua", SPY % name)
        names = set()
        for bot in ("random", "best"):
            for seed in range(3):
                words = [name, "--mod", "spy.lua", "--bot", bot, "--seed", seed]
                words += ["turns=30"] * (name == "furtrader")
                names |= {f"state {key}" for key in self.typein(*words, "--json").stderr.split()}
                events = self.events(*words)
                names |= {f"question {event['id']}" for event in of_type(events, "ask")}
                names |= {f"view {key}" for event in events for key in event.get("view", [])}
        return names

    def test_the_shipped_games_and_mods(self):
        shipped = self.shipped()
        self.compare("shipped", [entry["name"] for entry in shipped])
        for entry in shipped:
            name, of = entry["name"], entry.get("game", "").replace("*", "taxman")
            if of:
                added = self.declared(of, "--mod", name) - self.declared(of)
                own = {line.split()[1] for line in self.declared(of) if line.startswith("text ")}
                self.compare(
                    name, {n for n in added if not n.startswith("text ") or n.split()[1] not in own}
                )
            else:
                self.compare(name, self.declared(name) | self.seen_in_play(name))
