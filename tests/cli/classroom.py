"""A class of 30 with every oddity, for the terminal's tests and the page's: classroom.py HOME."""

import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))
from harness import ROOT, TYPEIN, environment

FROZEN = ROOT / "tests/saves/1"
HURKLE = "hurkle --seed=6"  # which hides at 5,8, as in the frozen save
TAXMAN = "taxman size=20"
BEST = "19 10 20 15 12 18 16 14"


def guesses(count):
    return "0 0\n" * (count - 1) + "5 8\n"


# The file, the player's name, the command and what is typed.
PLAYED = [
    ("ann.save", "Ann", HURKLE, guesses(2)),
    ("c.SAVE", None, HURKLE, guesses(2)),
    ("d.save.txt", None, HURKLE, guesses(4)),
    ("sub/deeper/e.save", None, HURKLE, guesses(5)),
    ("dee", None, HURKLE, "0 0\n" * 5),
    (".hidden.save", "Hal", HURKLE, guesses(4)),
    ("zoe.save", "Zoé", f"{HURKLE} --mod=fr", guesses(1)),
    ("emma1.save", "Émma", HURKLE, guesses(3)),
    ("emma2.save", "émma", HURKLE, guesses(5)),
    ("formula.save", "=1+1 <b>", HURKLE, guesses(5)),
    ("hint.save", "Ike", HURKLE, "/state\n" + guesses(1)),
    ("undo.save", "Una", HURKLE, "0 0\n/undo\n" + guesses(2)),
    ("left.save", "Lee", HURKLE, "0 0\n"),
    ("comment.save", "Col", "comment/hurkle.lua --seed=6", guesses(4)),
    ("cheat.save", "Chet", "cheat/hurkle.lua --seed=6", guesses(5)),
    ("typo.save", "Ty", "hurkle --seed=66 --bot=best", ""),
    ("row1.save", "Roy", "hurkle --seed=7", "0 0\n" * 5),
    ("row2.save", "Rae", "hurkle --seed=7", "0 0\n"),
    ("tom.save", "Tom", f"{TAXMAN} --seed=1", BEST),
    ("tia.save", "Tia", "taxman --seed=2", "no 20 19 20 18 16 14"),
    ("theo.save", "Théo", f"{TAXMAN} --mod=taxman-fr", "19 10 20 18 16 14"),
    ("robo.save", "Rob", f"{TAXMAN} --bot=best", ""),
    ("early.save", "Earl", "taxman", "no\n"),
    ("fay.save", "Fay", "furtrader --seed=1", "retire\n"),
    ("fred.save", "Fred", "furtrader --seed=1", "search\nretire\n"),
]


def make(home):
    """Fills home/class."""
    folder = home / "class"
    (folder / "sub/deeper").mkdir(parents=True)
    hurkle = (ROOT / "mods/hurkle.lua").read_text("utf-8")
    for name, text in (
        ("comment", hurkle + "-- mine\n"),
        ("cheat", hurkle.replace("score = ", "score = 50 + ")),
    ):
        (home / name).mkdir()
        (home / name / "hurkle.lua").write_text(text, "utf-8")
        shutil.copytree(ROOT / "mods/lib", home / name / "lib")

    def typein(*words, typed=""):
        options = {"cwd": home, "env": environment(home), "capture_output": True, "check": True}
        subprocess.run([TYPEIN, *words], input=typed.encode(), **options)

    for file, name, command, typed in PLAYED:
        named = ["--name", name] if name else []
        typein(*command.split(), *named, "--save", f"class/{file}", typed=typed)
    for name in "hurkle", "taxman", "furtrader-french":
        shutil.copy(FROZEN / f"{name}.save", folder / f"old-{name}.save")
    ann = (folder / "ann.save").read_bytes()
    (folder / "sub/ann (1).save").write_bytes(b"\xef\xbb\xbf" + ann.replace(b"\n", b"\r\n"))
    (folder / "bob.save").write_bytes(ann)
    typein("resume", "class/bob.save", "--name", "Bob")

    (folder / "damaged.save").write_bytes(ann.replace(b"guess? 0 0", b"guess? 5 8"))
    (folder / "empty.save").write_bytes(b"")
    (folder / "homework.txt").write_text("The dog ate it.\n")
    (folder / "sub/photo.jpg").write_bytes(bytes(range(255, -1, -1)) * 99)
    (folder / "saves.zip").write_bytes(b"PK\3\4")


if __name__ == "__main__":
    make(Path(sys.argv[1]))
