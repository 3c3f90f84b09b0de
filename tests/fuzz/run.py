"""Runs libFuzzer targets: run.py BUILD SECONDS NAME...

With 0 seconds each makes a fixed number of runs from a fixed seed. Either way it starts with the
inputs in corpus/NAME, which include all that ever found a fault. Nothing is written there: new
inputs go to BUILD/corpus/NAME, and one that fails to BUILD/NAME-crash-HASH.

Two passes from one seed still drift apart, since Lua seeds its hash tables from the clock. To see
a failure again, give its input to the target: BUILD/fuzz_NAME FILE, from the top of the tree.
"""

import os
import re
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent

# The runs in the short pass, and the longest input.
TARGETS = {
    "bindings": (1500, 400),
    "class": (150, 300),
    "dot": (500, 300),
    "drawing": (500, 200),
    "exit_rows": (500, 200),
    "libraries": (3000, 400),
    "lines": (6000, 5000),
    "saves": (5000, 1500),
    "scores": (15000, 600),
    "scripts": (4000, 600),
    "settings": (300, 200),
    "sheet": (500, 200),
    "typing": (500, 300),
}


def fuzz(build, seconds, name):
    runs, longest = TARGETS[name]
    found = build / "corpus" / name
    if not seconds:
        found = build / "short" / name
        shutil.rmtree(found, ignore_errors=True)
    found.mkdir(parents=True, exist_ok=True)
    words = HERE / f"{name}.dict"
    command = [build / f"fuzz_{name}", found, HERE / "corpus" / name, f"-max_len={longest}"]
    command += [f"-artifact_prefix={build}/{name}-", "-timeout=120", "-reload=0"]
    command += ["-print_funcs=0"]  # naming each new function would start a symbolizer
    command += [f"-dict={words}"] * words.exists()
    if seconds:
        command += [f"-max_total_time={seconds}", "-entropic_scale_per_exec_time=1"]
    else:
        command += ["-seed=1", f"-runs={runs}"]
    log = build / f"{name}.log"
    with log.open("w") as output:
        process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output)
        _, status, usage = os.wait4(process.pid, 0)
    text = log.read_text(errors="replace")
    done = re.search(r"^#(\d+)\s+DONE +cov: (\d+)", text, re.M)
    if status != 0 or not done:
        report = [line for line in text.splitlines() if not re.match(r"#\d+\t|INFO|0x", line)]
        print("\n".join(report[-60:]), f"FAILED: {name}; see {log}", sep="\n", flush=True)
        return False
    cpu = usage.ru_utime + usage.ru_stime
    print(f"{name}: {int(done[1]):,} runs in {cpu:.0f} s of CPU, {done[2]} edges", flush=True)
    return True


def main(build, seconds, *names):
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = sum(pool.map(lambda name: fuzz(ROOT / build, int(seconds), name), names))
    print(f"{passed} passed, {len(names) - passed} failed")
    return 0 if passed == len(names) else 1


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
