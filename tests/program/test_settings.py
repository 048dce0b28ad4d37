import re

from tests.support.case import ProgramTest, last_json
from tests.support.paths import ROOT

CLEAN = "display = memory:400x240\nrotate = 90\ncalm = on\n"


class Settings(ProgramTest):
    def outcome(self, content, *arguments):
        self.write("a.conf", content)
        stats = last_json(
            self.run_program("--config", "a.conf", "--ticks", 1, "--stats", *arguments)
        )
        return stats["view_width"], stats["view_height"], stats["calm"]

    def test_untidy_files_read_the_same_as_clean_ones(self):
        for content in (
            CLEAN,
            "\ufeff" + CLEAN.replace("\n", "\r\n").rstrip(),
            CLEAN.upper(),
            CLEAN.replace("\n", "\r"),
            CLEAN.encode("utf-16"),
            CLEAN.encode("utf-16-be"),
            CLEAN.replace(" = ", "\t=\u00a0  "),
            CLEAN.replace(" ", ""),
            CLEAN + "\x1a",
            "# note\n\n  display = \"memory:400x240\" # big\nrotate='90'\ncalm = Yes ; why\n",
            re.sub("= (.*)", "= \u201c\\1\u201d", CLEAN),
            "rotate = 180\n" + CLEAN,
        ):
            with self.subTest(content):
                self.assertEqual(self.outcome(content), (240, 400, True))
                self.assertEqual(self.errors, "")

    def test_flags_override_the_file_wherever_they_stand(self):
        self.assertEqual(self.outcome(CLEAN, "--rotate", 0, "--calm=off"), (400, 240, False))
        self.assertEqual(self.outcome(CLEAN, "--display", "memory"), (240, 320, True))

    def test_mistakes_name_their_line_and_the_nearest_word_and_leave_the_default(self):
        content = "display = memory\r\nrotat = 90\r\ncalm = onn\r\n\r\nrotate = 95\r\nrotate 90"
        self.assertEqual(self.outcome(content), (320, 240, False))
        found = re.findall(r"a\.conf:(\d): .*did you mean '(.*)'", self.errors)
        self.assertEqual(found, [("2", "rotate"), ("3", "on"), ("5", "90"), ("6", "rotate = ...")])

    def test_the_users_own_file_is_read_unless_another_is_named(self):
        self.write("home/.config/skerry.conf", "rotate = 90")
        self.assertEqual(self.play("--ticks", 1)["view_width"], 240)
        self.assertEqual(self.play("--ticks", 1, "--config", "/dev/null")["view_width"], 320)
        self.assert_refused(["--config", "absent.conf"], "absent.conf", "No such file")

    def test_the_shipped_file_shows_every_setting_with_a_good_value(self):
        shipped = (ROOT / "board/skerry.conf").read_text()
        switched_on = re.sub(r"^#(\w+ = )", r"\1", shipped, flags=re.M)
        self.outcome(switched_on, "--display", "memory", "--state-dir", "s")
        self.assertEqual(self.errors, "")
        listed = self.run_program("--help").split("Settings", 1)[1]
        flags = re.findall(r"^  --([\w-]+)", listed, re.M)
        self.assertEqual(
            set(re.findall(r"^(\w+) =", switched_on, re.M)),
            {flag.replace("-", "_") for flag in flags} - {"help"} | {"test_pattern"},
        )
