"""Rewrites the expected output of the transcripts: refresh.py BUILD [WORD]..."""

import importlib
import os
import sys
from pathlib import Path

os.environ["TYPEIN_BUILD"] = sys.argv[1]
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))
transcripts = importlib.import_module("transcripts.play")

for path in transcripts.ALL:
    name = f"{path.parent.name}/{path.stem}"
    if not sys.argv[2:] or any(word in name for word in sys.argv[2:]):
        expected, output = path.with_suffix(".out"), transcripts.play(path).encode()
        if not expected.exists() or expected.read_bytes() != output:
            expected.write_bytes(output)
            print(f"wrote {name}.out")
