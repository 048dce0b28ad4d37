import os
import re
import shutil

from tests.support import replays
from tests.support.case import ProgramTest, last_json
from tests.support.paths import BUILD, ROOT

CONFIG = (
    "dtparam=audio=on\ndtoverlay=piscreen,speed=16000000\ndtparam=rotate=90\n"
    "dtoverlay=vc4-kms-v3d\n[pi4]\narm_boost=1\n"
)


class PanelTool(ProgramTest):
    program = BUILD / "tests/skerry-panel"

    def setUp(self):
        super().setUp()
        if not shutil.which("dtc") and not os.environ.get("CI"):
            self.skipTest("dtc is missing; it is in device-tree-compiler")
        self.environment["SKERRY_PANELS"] = str(ROOT / "board/panels")

    def files(self):
        return {
            str(path.relative_to(self.folder)): path.read_bytes()
            for path in self.folder.rglob("*")
            if path.is_file()
        }

    def test_apply_shows_its_change_can_be_run_twice_and_can_be_undone(self):
        for original in (CONFIG, CONFIG.replace("\n", "\r\n").rstrip(), ""):
            shutil.rmtree(self.folder / "boot", ignore_errors=True)
            config = self.write("boot/firmware/config.txt", original)
            before = self.files()
            shown = self.run_program("apply", "pitft-2.8", "--root", ".", "--dry-run")
            self.assertIn("+ dtoverlay=skerry-panel\n", shown)
            self.assertEqual(self.files(), before)

            self.run_program("apply", "waveshare-1.3", "--root", ".")
            self.run_program("apply", "pitft-2.8", "rotate=180", "--root", ".")
            applied = self.files()
            self.assertIn(
                "needs no change",
                self.run_program("apply", "pitft-2.8", "rotate=180", "--root", "."),
            )
            self.assertEqual(self.files(), applied)
            self.assertIn(b"rotate = 180\ntouch_matrix", applied["etc/skerry.panel.conf"])
            live = [line for line in config.read_text().splitlines() if not line.startswith("#")]
            kept = [
                line for line in original.splitlines() if not re.search("piscreen|rotate", line)
            ]
            self.assertEqual(live, [*kept, "[all]", "dtoverlay=skerry-panel", "dtoverlay="])

            self.run_program("undo", "--root", ".")
            self.assertEqual(
                self.files(),
                {**before, "boot/firmware/config.txt.before-skerry": original.encode()},
            )

    def test_undo_keeps_what_the_user_changed_since(self):
        config = self.write("boot/config.txt", CONFIG)
        self.run_program("apply", "st7789", "--root", ".")
        config.write_text(config.read_text() + "gpu_mem=16\n")
        self.run_program("undo", "--root", ".")
        self.assertEqual(config.read_text(), CONFIG + "gpu_mem=16\n")

    def test_refusals_change_nothing(self):
        self.assert_refused(["apply", "st7789", "--root", "."], "no config.txt")
        self.write("boot/config.txt", CONFIG)
        before = self.files()
        for arguments, word in (
            (["st7798"], "'st7789'"),
            (["st7789", "dc=18"], "GPIO 18"),
            (["display-hat-mini", "touch=ads7846", "touch_irq=17"], "GPIO 9"),
            (["waveshare-3.5a", "x_offset=2"], "no offset"),
            (["st7789", "needs_pad=no"], "neither touch nor buttons"),
            (["st7789", "spi_sped=1"], "'spi_speed'"),
        ):
            self.assert_refused(["apply", *arguments, "--root", "."], word)
        self.assertEqual(self.files(), before)
        (self.folder / "lib/modules/6.1.0-arm64/kernel").mkdir(parents=True)
        self.assert_refused(["apply", "st7789", "--root", "."], "no panel-mipi-dbi driver")
        self.assert_refused(["aply"], "'apply'", status=2)

    def test_a_new_panel_is_one_file_and_can_rule_a_board_out(self):
        self.write(
            "panels/mine.panel",
            "title = Mine\nneeds_pad = yes\ndriver = mipi-dbi\ndc = 4\n"
            "width = 200\nheight = 100\nspi_speed = 8\ncommand = 3a 55\npause = 9\n"
            "not_for = zero: its regulator is too weak",
        )
        self.environment["SKERRY_PANELS"] = "panels"
        self.run_program("generate", "mine", "--board", "zero2", "-o", "out")
        self.assertEqual(
            self.files()["out/skerry-panel.bin"],
            b"MIPI DBI" + bytes(7) + b"\x01\x3a\x01\x55\x00\x01\x09",
        )
        self.assert_refused(["generate", "mine", "--board", "zero", "-o", "out"], "too weak")

    def test_the_cards_file_is_right_as_shipped_and_survives_nonsense(self):
        template = (ROOT / "board/card/panel.txt").read_text().replace("@PANELS@", "")
        self.write(
            "a.txt", re.sub(r"^#(\w)", r"\1", template.replace("@PANEL@", "ili9341"), flags=re.M)
        )
        self.assertIn(
            "ili9341", self.run_program("generate", "hdmi", "--settings", "a.txt", "-o", "a")
        )
        self.assertEqual(self.errors, "")
        self.write("b.txt", "panel = nonsense\ndc = 10\nspi_speed = 8\ninvert = yes")
        self.assertIn(
            "st7789", self.run_program("generate", "st7789", "--settings", "b.txt", "-o", "b")
        )
        self.assertEqual(len(self.errors.splitlines()), 2)
        self.assertIn(b"<&gpio 24 0>", self.files()["b/skerry-panel.dts"])
        self.assertIn(b"<8000000>", self.files()["b/skerry-panel.dts"])
        self.assertIn(b"invert = yes", self.files()["b/skerry.panel.conf"])

    def test_each_profile_with_buttons_gets_through_play_pause_and_initials(self):
        codes = {105: replays.LEFT, 106: replays.RIGHT, 57: replays.FIRE, 45: replays.SECOND}
        left, right, fire, second = codes.values()

        def taps(*buttons):
            return [run for button in buttons for run in ((2, button), (12, 0))]

        moves = [
            (30, 0),
            *taps(fire),
            *taps(fire, left, left, second, right, right) * 14,
            (61, fire | second),
            (2, 0),
            *taps(right, fire, right, fire, fire, fire),
            (60, 0),
        ]
        checked = 0
        for line in self.run_program("list").splitlines():
            if "needs a pad" in line or "touch" in line:
                continue
            self.run_program("generate", line.split()[0], "-o", "out")
            wired = re.findall(
                r"linux,code = <(\d+)>", (self.folder / "out/skerry-panel.dts").read_text()
            )
            self.assertLessEqual(set(codes), set(map(int, wired)))
            width, height = map(int, re.search(r"(\d+)x(\d+)", line).groups())
            halved = int(height < 200)
            view = (width << halved, height << halved, halved)
            for skipped, state in ((4, "run"), (0, "menu")):  # before the last initial, and after
                self.write("game", replays.write(moves[: len(moves) - skipped], view, seed=2))
                stats = last_json(
                    self.run_program(
                        "--display",
                        "memory",
                        "--replay",
                        "game",
                        "--stats",
                        program=BUILD / "skerry",
                    )
                )
                self.assertTrue(stats["state"] == state and stats["score"] > 0, stats)
            checked += 1
        self.assertEqual(checked, 3)
