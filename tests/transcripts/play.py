"""A transcript is NAME.in, with its expected output in NAME.out.

The first line of NAME.in is "$ typein ...", and the rest is what is typed. A first line that ends
in "# terminal" has its input come from one. `make transcripts` rewrites every NAME.out.
"""

import re
import shlex
import subprocess
import tempfile
from pathlib import Path

from harness import ROOT, TYPEIN, environment, run_typed, with_little_effort

ALL = sorted(Path(__file__).parent.glob("*/*.in"))


def command_of(path):
    return shlex.split(path.read_text(encoding="utf-8").partition("\n")[0], comments=True)[2:]


def play(path, *more):
    first, _, typed = path.read_bytes().partition(b"\n")
    command = with_little_effort([str(TYPEIN), *command_of(path), *more], typed)
    with tempfile.TemporaryDirectory() as folder:
        home = str(Path(folder).resolve())
        options = {
            "cwd": home,
            "env": environment(home, TYPEIN_PATH=path.parent),
            "stdout": subprocess.PIPE,
            "stderr": subprocess.STDOUT,
            "timeout": 120,
        }
        if first.endswith(b"# terminal"):
            done = run_typed(command, typed, **options)
        else:
            done = subprocess.run(command, input=typed, check=False, **options)
    output = done.stdout.decode().replace(home, "~").replace(f"{ROOT}/", "")
    output = re.sub(r"(?m)^(A second opinion:).*", r"\1 ...", output)  # it differs between systems
    return output + (f"[exit {done.returncode}]\n" if done.returncode else "")
