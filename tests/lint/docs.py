"""Fills the lists of names in docs/, and scripts/types/games/, from the games' own declarations:
docs.py TYPEIN [--check].

A list stands between the lines <!-- settings GAME --> or <!-- rules GAME --> and <!-- end -->.
"""

import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
NAMES = re.compile(r"^(<!-- (settings|rules) (\w+) -->\n).*?^(?=<!-- end -->)", re.M | re.S)


def declarations(typein, game):
    # With no environment there is no config file, and in docs/ there is no ./mods.
    return json.loads(subprocess.check_output([typein, "help", game, "--json"], env={}, cwd=DOCS))


def state_keys(game):
    """Those in the first table under "State and view" in the game's reference."""
    section = (DOCS / f"{game}-reference.md").read_text("utf-8").partition("# State and view")[2]
    rows = re.search(r"(?m)(^\|.*\n)+", section)[0].splitlines()[2:]
    return [key for row in rows for key in re.findall(r"`(\w+)`", row.split("|")[1])]


def classes(typein, game):
    """What an editor completes in a mod of that game, as LuaCATS."""
    declared = declarations(typein, game)
    own = f"game: {game}.Game"
    fields = {
        "Settings": [(s["name"], "any") for s in declared["settings"] if "." not in s["name"]],
        "State": [(key, "any") for key in state_keys(game)],
        "Text": [(text["name"], "string?") for text in declared["text"]],
        "Rules": [(r["name"], f"fun({own}, ...): ...") for r in declared["rules"]],
        "Wraps": [
            (r["name"], f"(fun(base: function, {own}, ...): ...)?") for r in declared["rules"]
        ],
        "Game: typein.Game": [
            (name.lower(), f"{game}.{name}") for name in ("Settings", "State", "Text", "Rules")
        ],
        "Mod: typein.Mod": [
            ("settings", f"{game}.Settings?"),
            ("text", f"{game}.Text?"),
            ("rules", f"{game}.Wraps?"),
            ("play", f"(fun(base: function, {own}): typein.Result)?"),
            ("view", f"(fun(base: function, {own}): table)?"),
        ],
    }
    text = f"---@meta\n-- Written by `make docs`. A mod gets these by: ---@type {game}.Mod\n"
    for name, members in fields.items():
        text += f"\n---@class {game}.{name}\n"
        text += "".join(f"---@field {key} {kind}\n" for key, kind in members)
    return text


def names(typein, kind, game):
    declared = declarations(typein, game)[kind]
    if kind == "settings":
        items = [setting["name"] for setting in declared]
    else:
        items = [f"{rule['name']}({rule['parameters']})" for rule in declared]
    unbroken = ", ".join(f"`{item}`".replace(" ", "~") for item in items)
    return textwrap.fill(f"{unbroken}.", 100).replace("~", " ")


def main(typein, check=None):
    typein, stale = Path(typein).resolve(), []
    fresh = {}
    for page in sorted(DOCS.glob("*.md")):
        old = page.read_text("utf-8")
        fresh[page] = NAMES.sub(lambda at: f"{at[1]}{names(typein, at[2], at[3])}\n", old)
        for game in re.findall(r"<!-- rules (\w+) -->", old):
            fresh[DOCS.parent / f"scripts/types/games/{game}.lua"] = classes(typein, game)
    for page, new in fresh.items():
        if not page.exists() or new != page.read_text("utf-8"):
            stale.append(page.name)
            if not check:
                page.write_text(new, "utf-8")
    if check and stale:
        sys.exit(f"The names in {', '.join(stale)} are stale. Run `make docs`.")


if __name__ == "__main__":
    main(*sys.argv[1:])
