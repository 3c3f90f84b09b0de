import re

from harness import ROOT, SHIPPED, Case
from transcripts.play import ALL, play


def shipped_games():
    scripts = [*ROOT.glob("scripts/*/init.lua"), *ROOT.glob("mods/*.lua")]
    games = [
        path for path in scripts if not re.search(r"^  game = ", path.read_text("utf-8"), re.M)
    ]
    names = [path.parent.name if path.stem == "init" else path.stem for path in games]
    return [name for name in names if name in SHIPPED]


class Transcripts(Case):
    def check_output(self, path):
        self.assertEqual(play(path), path.with_suffix(".out").read_bytes().decode())

    def check_texts_are_reached(self, game):
        """Plays the game's transcripts under a mod that tags each text with its name."""
        texts = self.events("help", game)[0]["text"]
        # One kind is never shown, and the other only by the page: see tests/web/boards.test.mjs.
        texts = [text for text in texts if not text["name"].startswith(("word_", "board_"))]
        entries = [f'["{t["name"]}"] = [==[<<{t["name"]}>>{t["template"]}]==]' for t in texts]
        self.write("tags.lua", f'return {{ game = "{game}", text = {{ {",".join(entries)} }} }}')
        reached = set()
        for path in ALL:
            if path.parent.name == game:
                output = play(path, "--mod", str(self.home / "tags.lua"))
                reached |= set(re.findall(r"<<(\w+)>>", output))
        self.assertEqual({text["name"] for text in texts} - reached, set())


for each in ALL:
    name = f"test_{each.parent.name}_{each.stem}".replace("-", "_").replace(".", "_")
    setattr(Transcripts, name, lambda self, path=each: self.check_output(path))

for each in shipped_games():
    name = f"test_{each}_has_every_text_reached"
    setattr(Transcripts, name, lambda self, game=each: self.check_texts_are_reached(game))
