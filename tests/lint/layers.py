"""Holds the C to the shape that docs/architecture.md describes: layers.py BUILD."""

import graphlib
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

LAYERS = ["core", "lua", "game", "posix", "player", "front", "cli", "web"]
APART = {("web", "cli")}  # what the page shares with the terminal's commands belongs in player/

# All that the library may import besides Lua's API: no files, environment or signals.
PURE = set(
    """abort bcmp bsearch calloc ceil expf floor fmax fmaxf fmin free isfinite log log2
    longjmp malloc memchr memcmp memcpy memmove memset qsort realloc setjmp snprintf sqrt
    sqrtf stack_chk_fail strchr strcmp strcspn strlen strncmp strnlen strpbrk strrchr strspn
    strstr strtod strtol strtoul strtoull vsnprintf errno_location GLOBAL_OFFSET_TABLE_
    popcountdi2""".split()
)
IMPURE_LUA = (
    r"luaL_(loadfile|newstate|openlibs|fileresult|execresult)|luaopen_(io|os|package|debug)"
)


def symbols(path, *flags):
    listing = subprocess.check_output(["nm", "-P", "-g", *flags, path], text=True)
    return {line.split()[0] for line in listing.splitlines() if not line.endswith(":")}


def impure_imports(library):
    for name in sorted(symbols(library, "-u") - symbols(library, "--defined-only")):
        plain = re.sub(r"^_+(isoc\d+_)?|_chk$", "", name)
        if re.match(IMPURE_LUA, plain) or not (plain in PURE or plain.startswith("lua")):
            yield f"{library} imports {name}, which is not among the pure calls of {__file__}"


def includes(path):
    return re.findall(r'^#include [<"](.*)[>"]', path.read_text(), re.M)


def c_files(source):
    """Not all the way down, where npm keeps its packages."""
    return sorted([*source.glob("*/*.[ch]"), *source.glob("*/*/*.[ch]")])


def misplaced_includes(source):
    for path in c_files(source):
        layer = path.relative_to(source).parts[0]
        for name in includes(path):
            folder = name.split("/")[0]
            knows_lua = name in ("lua.h", "lauxlib.h", "lualib.h", "lua/state.h")
            if folder in LAYERS and LAYERS.index(folder) > LAYERS.index(layer):
                yield f"{path} includes {name}, from a layer above it"
            elif (layer, folder) in APART:
                yield f"{path} includes {name}, but src/{layer}/ may use nothing of src/{folder}/"
            elif layer != "lua" and (knows_lua or folder == "lua" and leads_to_lua(source, name)):
                yield f"{path} includes {name}, but only src/lua/ may know Lua's API"


def leads_to_lua(source, header):
    names = includes(source / header)
    return "lua.h" in names or any(leads_to_lua(source, n) for n in names if n.startswith("lua/"))


def defined(path):
    """The functions and data that other files can use. It relies on clang-format's layout."""
    start = r"^(?!typedef|extern)" if path.suffix == ".h" else r"^(?!typedef|extern|static)"
    function = r"(\w+)\([^;{]*\) \{"
    data = r"(\w+)(?:\[\w*\])*(?: =|;)"
    found = re.findall(rf"{start}\w[\w *]*[ *](?:{function}|{data})", code(path), re.M)
    return {name for pair in found for name in pair} - {"", "main"}


def used(path):
    """A name at the start of a line is being declared, and one after a dot is a field."""
    bodies = re.sub(r"^\w[^{=\n]*", "", code(path), flags=re.M)
    return set(re.findall(r"(?<![\w.])(?<!->)\w+", bodies))


def code(path):
    """Without comments, strings, characters and includes."""
    noise = r"""//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#include.*"""
    return re.sub(noise, "", path.read_text("utf-8"))


def circles(source):
    """Among files that call each other, where x.c and x.h are one.

    It reads the source, since objects don't show the calls of a header's inline functions.
    """
    owners, calls = defaultdict(set), defaultdict(set)
    for path in c_files(source):
        for name in defined(path):
            owners[name].add(path.with_suffix(""))
    for path in c_files(source):
        caller = path.with_suffix("")
        calls[caller] |= {owner for name in used(path) for owner in owners[name]} - {caller}
    try:
        graphlib.TopologicalSorter(calls).prepare()
    except graphlib.CycleError as error:
        yield "these call each other in a circle: " + ", ".join(map(str, error.args[1]))


def main(build):
    faults = [
        *impure_imports(Path(build, "libtypein.a")),
        *misplaced_includes(Path("src")),
        *circles(Path("src")),
    ]
    for fault in faults:
        print(fault)
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
