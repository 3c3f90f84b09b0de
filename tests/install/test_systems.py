"""`make systems` links, and so finds a call that another system declares but does not have."""

from harness import ROOT
from install import test_install

PROGRAM = """
void *luaL_newstate(void), *readline(const char *), *%s(void);
int main(void) { return luaL_newstate() == readline("") || %s(); }
"""


class Systems(test_install.Packaging):
    def test_only_lua_and_readline_are_taken_on_trust(self):
        self.need("zig")
        # macOS keeps iconv in a library of its own.
        source = self.home / self.write("a.c", PROGRAM % ("iconv_open", "iconv_open"))
        variables = {"BUILD": self.home, "FLAGS": ""}
        output = self.call("sh", "tests/lint/systems.sh", source, cwd=ROOT, env=variables, status=1)
        self.assertIn("undefined symbol: _iconv_open", output)
        self.assertIn("FAIL: aarch64-macos\n2 passed, 1 failed\n", output)
