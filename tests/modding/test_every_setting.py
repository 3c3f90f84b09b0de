"""Each setting of each shipped game and mod, changed by itself, changes the game or is refused."""

import functools
import re

from harness import SHIPPED, Case, of_type

SEEDS = range(1, 41)

# Another value for those that have no least one to try, or whose least is out of the way.
OTHER = {
    "map": "beads",
    "names": ",".join(f"c{n}" for n in range(1, 41)),
    "numbers": "2,3,4,6",
    "pits_at": "1,2",
    "bats_at": "1,2",
    "furs": "{rabbit=false}",
    "towns": "{Detroit={rabbit=50}}",
    "order": "9",
    "high": "900",
}


def another(setting, now):
    name, wanted = setting["name"].rpartition(".")[2], setting["type"]
    if name in OTHER:
        return OTHER[name]
    if wanted == "true or false":
        return str(not now).lower()
    least = float(re.search(r"(?:from|at least) ([\d.]+)", wanted)[1])
    return f"{least + (least == now):g}"


class EverySetting(Case):
    def play(self, *words):
        """All that the player is shown, or None if the set-up is refused with a reason."""
        done = self.typein(*words, "--json", status=None)
        if done.returncode == 2:
            self.assertRegex(done.stderr, r"typein: .{20,}")
            return None
        self.assertEqual(done.returncode, 0, done.stderr)
        return re.sub(r'^\{"type":"start".*|"command":"typein[^"]*"', "", done.stdout, flags=re.M)

    def changes(self, words, change):
        """The random bot is quick, and the advisor gets to where some settings first matter."""
        for seed in SEEDS:
            for bot in ("random", "best")[: 1 + (seed > 2)]:
                played = *words, f"--bot={bot}", f"--seed={seed}"
                if self.play(*played, change) != self.usual(*played):
                    return True
        return False

    def check(self, name):
        (entry,) = (entry for entry in self.shipped() if entry["name"] == name)
        game = entry.get("game", name).replace("*", "taxman")
        words = [game, *([f"--mod={name}"] if game != name else [])]
        self.usual = functools.cache(self.play)
        values = of_type(self.events(*words), "start")[0]["settings"]
        settings = self.events("help", *words)[0]["settings"]
        self.assertGreater(len(settings), 1)
        for setting in settings:
            key, now = setting["name"], setting.get("default")
            if ".NAME." in key:
                table, _, field = key.split(".")
                key, now = key.replace("NAME", "coyote"), values[table]["coyote"].get(field)
            change = f"{key}={another(setting, now)}"
            self.assertTrue(self.changes(words, change), f"{words}: {change} is dropped")

    def test_a_setting_that_does_nothing_is_caught(self):
        idle = 'idle = { type = "integer", default = 1 }'
        self.write(
            "m.lua", f'return {{ game = "hurkle", declare = {{ settings = {{ {idle} }} }} }}'
        )
        self.usual = self.play
        self.assertFalse(self.changes(["hurkle", "--mod=m.lua"], "idle=2"))


for shipped in SHIPPED:
    setattr(EverySetting, f"test_{shipped}", lambda self, name=shipped: self.check(name))
