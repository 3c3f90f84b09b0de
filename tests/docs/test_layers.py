"""The checks of `make lint` that keep libtypein away from the machine, and the C in layers."""

import itertools
import re
import shutil
import subprocess

from harness import Case
from lint import layers


class Imports(Case):
    def faults(self, call):
        headers = "".join(f"#include <{name}.h>\n" for name in ("signal", "stdio", "stdlib"))
        self.write("a.c", f"{headers}long f(char *s) {{ return (long){call}; }}\n")
        subprocess.run(["cc", "-c", "a.c"], cwd=self.home, check=True)
        return list(layers.impure_imports(self.home / "a.o"))

    def test_files_the_environment_and_signals_are_refused(self):
        for call in ("fopen(s, s)", "getenv(s)", "signal(SIGINT, SIG_IGN)"):
            (fault,) = self.faults(call)
            self.assertIn(call.split("(")[0], fault)
        self.assertEqual(self.faults("realloc(s, 1)"), [])


class Shape(Case):
    def faults(self, check, files):
        shutil.rmtree(self.home)
        for name, text in files.items():
            self.write(name, text)
        return [fault.replace(f"{self.home}/", "") for fault in check(self.home)]

    def test_a_circle_is_found_through_calls_inline_functions_pointers_and_data(self):
        calls_b = "int a(void) {\n  return b();\n}\n"
        for name, text, use in [
            ("core/a.c", calls_b + "int up(void) { return 1; }", "up()"),
            ("core/a.h", "static inline int up(int x,\n    int y) {\n  return x;\n}", "up(1, 2)"),
            ("core/a.c", calls_b + "const char *up(void) { return 0; }", "apply(up)"),
            ("core/a.c", calls_b + "const int UP[] = {1};", "UP[0]"),
        ]:
            with self.subTest(use):
                files = {"core/a.c": calls_b, name: text}
                files["core/b.c"] = f"int b(void) {{ return {use}; }}"
                (fault,) = self.faults(layers.circles, files)
                self.assertRegex(fault, "circle: .*(core/a, core/b|core/b, core/a)")

    def test_a_longer_circle_is_found_in_the_page_too(self):
        text = "void {}(void) {{\n  {}();\n}}\n"
        files = {f"web/host/{a}.c": text.format(a, b) for a, b in ("ab", "bc", "ca")}
        (fault,) = self.faults(layers.circles, files)
        self.assertEqual(set(re.findall(r"web/host/(\w)", fault)), set("abc"))

    def test_a_comment_a_string_a_field_and_a_static_namesake_are_no_calls(self):
        files = {
            "core/a.c": "static int own(void) { return 1; }\nint a(void) { return b(); }",
            "core/b.c": "static int own(void) { return 2; }\n"
            'int b(void) { return own() + x.a + y->a + *"a()"; } // a()',
        }
        self.assertEqual(self.faults(layers.circles, files), [])

    def test_each_layer_includes_only_what_it_stands_on(self):
        library = {"core", "lua", "game"}
        allowed = {
            "game": library,
            "posix": library | {"posix"},
            "player": library | {"posix", "player"},
            "front": library | {"posix", "player", "front"},
            "cli": library | {"posix", "player", "front", "cli"},
            "web": library | {"posix", "player", "front", "web"},
        }
        for layer, other in itertools.product(allowed, layers.LAYERS):
            with self.subTest(layer=layer, includes=other):
                files = {f"{layer}/a.c": f'#include "{other}/b.h"\n', f"{other}/b.h": ""}
                faults = self.faults(layers.misplaced_includes, files)
                self.assertEqual(len(faults), other not in allowed[layer], faults)
