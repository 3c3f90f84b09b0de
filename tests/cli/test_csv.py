"""The file that --csv names is whole or as it was, and is never one of typein's own."""

import resource
import shutil

from harness import Case

COMMANDS = ["scores"], ["sim", "taxman", "size=6", "--bot=random", "--games=20", "--jobs=1"]


class Csv(Case):
    def setUp(self):
        super().setUp()
        self.typein("taxman", "size=2", input="2\n", tty=True)

    def test_scores_and_the_history_are_left_alone(self):
        scores = self.state / "scores"
        before = scores.read_bytes()
        shutil.copy(scores, self.home / "copy")
        (self.home / "link").symlink_to(scores)
        for command in COMMANDS:
            for path in scores, "link", "copy", self.state / "saves/../history":
                self.assertIn("left alone", self.typein(*command, "--csv", path, status=1).stderr)
        self.assertEqual((scores.read_bytes(), (self.home / "copy").read_bytes()), (before, before))

    def test_a_write_that_fails_leaves_the_old_file(self):
        old = self.home / self.write("out/a.csv", "earlier")
        for command in COMMANDS:
            done = self.typein(
                *command,
                "--csv=out/a.csv",
                status=1,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (50, 50)),
            )
            self.assertIn("can't write out/a.csv: File too large", done.stderr)
            self.assertEqual((old.read_text(), list(old.parent.iterdir())), ("earlier", [old]))

    def test_a_link_and_a_device_are_written_through(self):
        old = self.home / self.write("a.csv", "earlier")
        (self.home / "link.csv").symlink_to(old)
        self.typein("scores", "--csv=link.csv")
        self.assertIn("taxman", old.read_text("utf-8"))
        self.assertIn("taxman", self.typein("scores", "--csv=/dev/stdout").stdout)
