"""`make setup`, on a pretend machine whose compiler and package managers only keep a diary."""

import re
import shutil
import subprocess

from harness import ROOT, Case

REAL = "sh make cat tr sed mkdir env grep ln chmod sleep find rm".split()

# A package is a file in have/. Its programs are linked into bin/ when it is installed.
# Lua's header is in include/ from the start.
MANAGER = """
[ "$1" = --prefix ] && echo /brew && exit
echo "${0##*/} $*" >>"$HOME/diary"
[ -e "$HOME/broken" ] && exit 100
sleep 0.1 # time for a `make -j` that does not wait to run ahead
for word; do
  case $word in
  gcc) ln -s ../spare/cc "$HOME/bin/cc" ;;
  pkg-config | *pkgconf*) ln -s ../spare/pkg-config "$HOME/bin/pkg-config" ;;
  python*) ln -s ../spare/python3 "$HOME/bin/python3" ;;
  tmux) ln -s ../spare/tmux "$HOME/bin/tmux" ;;
  liblua5.4-dev) echo 5.4.4 >"$HOME/have/lua5.4" ;;
  lua54) echo 5.4.4 >"$HOME/have/lua54" ;;
  lua-devel | lua@5.4) echo 5.4.4 >"$HOME/have/lua" ;;
  *readline*) echo 8.2 >"$HOME/have/readline" ;;
  *cmocka*) echo 1.1 >"$HOME/have/cmocka" ;;
  esac
done
"""
PKG_CONFIG = """
[ "$*" = "--cflags-only-I lua5.4" ] && echo "-I$HOME/include" && exit
[ "$1" = --variable=includedir ] && [ "$2" != lua5.4 ] && echo "$HOME/include" && exit
[ "$1" = --exists ] || { shift; echo "-l$1"; exit; }
shift
for wanted; do
  set -- $wanted
  read -r version <"$HOME/have/$1" || exit 1
  case ${2-} in
  '>=') ! [ "$version" \\< "$3" ] ;;
  '<') [ "$version" \\< "$3" ] ;;
  esac || exit 1
done
"""
CC = """
echo "cc $*" >>"$HOME/diary"
for word; do output=$word; done
printf '#!/bin/sh\\necho playing\\n' >"$output" && chmod +x "$output"
"""
PROGRAMS = {
    **dict.fromkeys(["apt-get", "dnf", "pacman", "brew"], MANAGER),
    "pkg-config": PKG_CONFIG,
    "cc": CC,
    "python3": "echo testing",
    "tmux": "",
    "ar": ': >"$2"',
    "id": 'cat "$HOME/uid"',
    "sudo": 'printf "sudo " >>"$HOME/diary"; exec "$@"',
}


class Setup(Case):
    def machine(self, *programs, uid=0, release=4, **libraries):
        shutil.rmtree(self.home)
        for name in ("Makefile", "src/packaging/deps.sh", "src/packaging/packaging.mk"):
            self.write(name, (ROOT / name).read_bytes())
        for name in ("src/cli/main.c", "tests/unit/test_one.c", "diary", "have/.keep", "bin/.keep"):
            self.write(name, "")
        for name in ("src/lua/vm.c", "src/lua/tool/precompile.c"):
            self.write(name, "")
        self.write("uid", str(uid))
        self.write("include/lua.h", f'#define LUA_VERSION_RELEASE\t"{release}"\n')
        for name, text in PROGRAMS.items():
            (self.home / self.write(f"spare/{name}", f"#!/bin/sh\n{text}\n")).chmod(0o755)
        for name in ("id", "ar", *programs):
            (self.home / "bin" / name).symlink_to(f"../spare/{name}")
        for name in REAL:
            (self.home / "bin" / name).symlink_to(shutil.which(name))
        for name, version in libraries.items():
            self.write(f"have/{name.replace('_', '.')}", f"{version}\n")

    def make(self, *words, works=True):
        """Returns what it printed; `installs` gets the commands that changed the machine."""
        self.write("diary", "")
        done = subprocess.run(
            ["make", *words],
            cwd=self.home,
            env={"PATH": str(self.home / "bin"), "HOME": str(self.home)},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )
        self.assertEqual(done.returncode == 0, works, done.stdout)
        self.diary = (self.home / "diary").read_text()
        self.installs = re.findall(r"^(?!cc ).+", self.diary, re.M)
        return done.stdout

    def test_a_bare_debian_plays_after_one_command(self):
        self.machine("apt-get")
        output = self.make("setup", "play")
        self.assertTrue(output.endswith("playing\n"))
        self.assertIn("what is missing: gcc libc6-dev liblua5.4-dev libreadline-dev\n", output)
        self.assertNotRegex(self.diary, "cmocka|python|tmux|sudo")

    def test_a_parallel_make_waits_for_the_packages(self):
        self.machine("apt-get")
        self.assertTrue(self.make("-j", "setup", "test").endswith("testing\n"))
        self.assertRegex(self.installs[-1], "libcmocka-dev python3 tmux$")

    def test_only_what_is_missing_is_installed_and_only_once(self):
        self.machine("apt-get", "cc", "pkg-config", "python3", lua5_4="5.4.4", cmocka=1.1)
        self.make("setup", "test")
        install = "apt-get install -y --no-install-recommends libreadline-dev tmux"
        self.assertEqual(self.installs, ["apt-get update", install])
        self.assertIn("Everything that typein needs is installed.", self.make("setup", "test"))
        self.assertEqual(self.diary, "")

    def test_plain_make_installs_nothing_and_names_what_is_missing(self):
        self.machine("apt-get", "cc", "pkg-config", readline=8.2)
        self.assertIn("Missing: liblua5.4-dev\n", self.make(works=False))
        self.assertEqual(self.diary, "")

    def test_each_system_gets_its_own_packages_and_its_name_for_lua(self):
        for manager, install, lua in [
            ("dnf", "sudo dnf install -y lua-devel readline-devel", "lua"),
            ("pacman", "sudo pacman -S --needed --noconfirm lua54 readline", "lua54"),
            ("brew", "brew install lua@5.4 readline", "lua"),
        ]:
            with self.subTest(manager):
                self.machine(manager, "cc", "sudo", uid=1000)
                self.make("setup", "play")
                self.assertEqual(self.installs[1:], [install])
                self.assertIn("pkgconf", self.installs[0])
                self.assertIn(f" -l{lua} ", self.diary)

    def test_another_version_of_lua_does_not_count(self):
        for version, release in ((5.3, 6), ("5.4.0", 0), ("5.4.0", 1), (5.5, 2)):
            self.machine("pacman", "cc", "pkg-config", lua=version, release=release, readline=8.2)
            self.assertIn("Missing: lua54\nLua must be 5.4.2", self.make(works=False))

    def test_the_release_is_that_of_the_header_whatever_fedoras_pkg_config_says(self):
        for release in (2, 8, 10):
            self.machine("dnf", "cc", "pkg-config", lua="5.4.0", release=release, readline=8.2)
            self.assertTrue(self.make("setup", "play").endswith("playing\n"))
            self.assertEqual(self.installs, [])

    def test_without_sudo_or_a_package_manager_it_says_what_to_do(self):
        self.machine("apt-get", "cc", "pkg-config", uid=1000, readline=8.2)
        self.assertRegex(self.make("setup", "play", works=False), "As root, run: .*liblua5.4-dev")
        self.assertEqual(self.diary, "")
        self.machine("cc", "pkg-config", readline=8.2)
        self.assertIn("Please install: lua\n", self.make("setup", "play", works=False))

    def test_a_failed_install_stops_the_build(self):
        self.machine("apt-get", "cc", "pkg-config")
        self.write("broken", "")
        self.make("-j", "setup", "play", works=False)
        self.assertNotIn("cc ", self.diary)
