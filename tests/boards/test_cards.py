"""Card images: what is on them, and what they do on QEMU's Raspberry Pi machines."""

import contextlib
import hashlib
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from board.card.boards import BOARDS
from board.host import run
from tests.boards import pi
from tests.support import sights, sound
from tests.support.case import ProgramTest, wait_for
from tests.support.paths import BUILD, ROOT

PANELS = sorted(path.stem for path in ROOT.glob("board/panels/*.panel"))
BOOT_SECONDS = 300
PLAYED_TICKS = 360


def overlay_for(panel, folder):
    run(str(BUILD / "skerry-panel"), "generate", panel, "-o", folder / panel)
    return folder / panel / "skerry-panel.dtbo"


def pin_clashes(tree):
    """The header pins that two enabled nodes ask for, which the kernel would give to only one."""
    groups, users, stack = {}, {}, []
    for line in run("dtc", "-q", "-Idtb", "-Odts", tree).splitlines():
        key, _, value = line.strip().rstrip(";").partition(" = ")
        if key.endswith("{"):
            stack.append({"name": key[:-2], "pins": set()})
        elif key == "}":
            node = stack.pop()
            node["pins"] |= {
                int(pin, 16) for pin in re.findall(r"0x\w+", node.get("brcm,pins", ""))
            }
            groups[node.get("phandle", "").strip("<>")] = node["pins"]
            if stack:
                stack[-1]["pins"] |= node["pins"]
            if "disabled" not in node.get("status", ""):
                users[node["name"]] = node
        elif key == "pins":
            stack[-1]["pins"] |= set(map(int, re.findall(r"gpio(\d+)", value)))
        elif stack:
            stack[-1][key] = value
    claims = {}
    for name, node in users.items():
        pins = set().union(*map(groups.get, re.findall(r"0x\w+", node.get("pinctrl-0", ""))))
        if name.startswith(("panel@", "skerry-backlight")):
            lines = (node.get(key, "").split() for key in ("dc-gpios", "reset-gpios", "gpios"))
            pins |= {int(line[1], 16) for line in lines if line and "default-on" not in node}
        for pin in pins:
            claims.setdefault(pin, []).append(name)
    return {pin: names for pin, names in claims.items() if len(names) > 1 and pin <= 27}


class Cards(ProgramTest):
    def boot(self, machine, card, options=()):
        stack = contextlib.ExitStack()
        self.addCleanup(stack.close)
        return pi.Pi(stack, machine, card, options)

    def see(self, guest, check):
        wait_for(lambda: check(guest.screen()), check.__name__, BOOT_SECONDS)

    def play_and_restart(self, machine):
        card = pi.Card(machine.board, self.folder)
        guest = self.boot(machine, card)
        self.see(guest, sights.title)
        seconds = time.monotonic() - guest.started
        wait_for(lambda: "keyboard" in card.report(), "the report", BOOT_SECONDS)
        memory = dict(re.findall(r"(\w+): +(\d+) kB", guest.ask("cat /proc/meminfo")))
        game = re.search(r"Rss: +(\d+)", guest.ask("cat /proc/$(pidof skerry)/smaps_rollup"))[1]
        print(
            f"        {machine.board}: title after {seconds:.0f} s; "
            f"{(int(memory['MemTotal']) - int(memory['MemAvailable'])) // 1024} MiB in use, "
            f"{game} KiB of it the game"
        )

        for key in sights.TO_CLASSIC:
            guest.press(key)

        def scored():
            for key in ("spc", "x", "left", "spc", "x", "right", "ret"):
                guest.press(key)
            picture = guest.screen()
            return sights.playing(picture) and sights.has(picture, sights.GOLD, 4, 16, 12, 7)

        wait_for(scored, "a score", BOOT_SECONDS)
        for key in ("esc", "down", "ret"):
            guest.press(key)
        score = wait_for(
            lambda: re.search(rb"classic = \d+", card.read("saved/scores.0")), "saving"
        )[0]

        for signal, words in (("KILL", "died of signal 9"), ("STOP", "hung")):
            pid = guest.ask("pidof skerry")
            guest.ask(f"kill -{signal} {pid}")
            wait_for(lambda: guest.ask("pidof skerry") not in (pid, ""), "a new game")
            self.see(guest, sights.title)
            wait_for(lambda: words in card.report(), f"the report to say '{words}'")
        guest.cut_power()

        guest = self.boot(machine, card)
        self.see(guest, sights.title)
        self.assertTrue(sights.has(guest.screen(), sights.GOLD, 120, 4, 80, 9))
        best = guest.ask("skerry --display memory --ticks 1 --state-dir /card/saved --stats")
        self.assertIn(f'"best_score":{score.split()[-1].decode()},', best)

    def test_the_arm64_card_boots_plays_recovers_and_keeps_a_score(self):
        self.play_and_restart(pi.PI3)

    def test_the_armv6_card_boots_plays_recovers_and_keeps_a_score(self):
        self.play_and_restart(pi.ZERO)

    def sound_a_pack_and_memory(self, machine):
        card = pi.Card(machine.board, self.folder)
        card.write("skerry.pack", sound.pack_with_plain_title(self.folder).read_bytes())
        guest = self.boot(machine, card, pi.SPEAKER)
        wait_for(lambda: "plughw:Audio" in card.report(), "the report", 2 * BOOT_SECONDS)
        wait_for(lambda: sound.plays_the_plain_title(sound.recording(guest)), "the pack's tune",
                 BOOT_SECONDS)

        guest.ask("killall keeper skerry; while pidof skerry; do sleep 0.1; done")
        sizes = []
        for stage in ("sea-4", "air-4", "land-4"):
            start = len(sound.recording(guest))
            said = guest.ask(f"skerry --stage {stage} --autopilot --seed 1 --ticks {PLAYED_TICKS} "
                             "--stats & while grep Rss /proc/$!/smaps_rollup; do sleep 0.5; done")
            self.assertIn('"sound_gaps":0', said)
            self.assertGreater(max(sound.recording(guest, start)), 2000)
            sizes += map(int, re.findall(r"Rss: +(\d+)", said))
        print(f"        {machine.board}: the game peaks at {max(sizes)} KiB with sound")
        self.assertLessEqual(max(sizes), 4608)

    def test_the_arm64_card_sounds_takes_a_pack_and_stays_small(self):
        self.sound_a_pack_and_memory(pi.PI3)

    def test_the_armv6_card_sounds_takes_a_pack_and_stays_small(self):
        self.sound_a_pack_and_memory(pi.ZERO)

    def test_notepad_changes_the_panel_and_the_report_names_mistakes(self):
        card = pi.Card("zero", self.folder)
        card.write(
            "panel.txt",
            '\ufeffPanel = "ST7789"\r\nspi_speed = 16 MHz\r\ny_offset=80\r\n'
            "colour_ordr = bgr\r\nrotate = 90\r\nTest_Pattern = Yes".encode(),
        )
        card.write("skerry.txt", b"display = fb:simple\r\ncalm = onn")
        card.write("skerry.pack", b"SKERRYPK, but cut off")
        self.boot(pi.ZERO, card).qemu.wait(BOOT_SECONDS)  # it restarts to take the new overlay
        panel = "/soc/spi@7e204000/panel@0"
        self.assertEqual(
            run(
                "fdtget",
                card.device_tree(pi.ZERO.tree),
                panel,
                "spi-max-frequency",
                f"{panel}/panel-timing",
                "vback-porch",
            ).split(),
            ["16000000", "80"],
        )

        guest = self.boot(pi.ZERO, card)
        self.see(guest, sights.test_pattern)
        red, blue = (guest.screen().find(colour)[0] for colour in (0xFF0000, 0x0000FF))
        self.assertTrue(red[0] == blue[0] and red[1] < blue[1])
        report = wait_for(lambda: "Inputs:" in card.report() and card.report(), "the report")
        self.assertRegex(report, r"panel.txt:4: .*'colour_order'")
        self.assertRegex(report, r"skerry.txt:2: .*'on'")
        self.assertRegex(report, r"skerry.pack: .*cut off")
        self.assertRegex(report, r"spi0.0 .*: panel-mipi-dbi")
        guest.cut_power()

        guest = self.boot(pi.ZERO, card)
        wait_for(lambda: "Inputs:" in guest.ask("cat /run/report"), "the next report", BOOT_SECONDS)
        self.assertEqual(card.report(), report)
        self.assertEqual(guest.ask("stat -c %Y /card/report.txt /run/report | uniq | wc -l"), "2")

    def test_each_panel_driver_binds_on_both_machines(self):
        def bind(machine, panel):
            folder = self.folder / f"{machine.board}-{panel}"
            folder.mkdir()
            card = pi.Card(machine.board, folder)
            card.write("overlays/skerry-panel.dtbo", overlay_for(panel, folder).read_bytes())
            card.write("panel.txt", f"panel = {panel}".encode())
            # This is about binding, so a boot that stalls is shown and given one more try.
            for _ in range(2):
                with contextlib.ExitStack() as stack:
                    guest = pi.Pi(stack, machine, card, pi.OWN_CLOCK)
                    try:
                        wait_for(lambda: "Inputs:" in card.report(), "the report", 150)
                        break
                    except AssertionError:
                        print(f"{folder.name} wrote no report:\n{guest.console()[-3000:]}")
            report = card.report()
            card.path.unlink()
            return report

        cases = [
            (machine, panel) for machine in (pi.PI3, pi.ZERO) for panel in PANELS if panel != "hdmi"
        ]
        for machine in (pi.PI3, pi.ZERO):
            pi.image(machine.board)
        with ThreadPoolExecutor(2) as pool:
            reports = list(pool.map(bind, *zip(*cases)))
        for (machine, panel), report in zip(cases, reports):
            profile = (ROOT / f"board/panels/{panel}.panel").read_text()
            size = re.search(r"\d+x\d+", profile)[0]
            with self.subTest(board=machine.board, panel=panel):
                self.assertRegex(report, rf"SPI-1 {size}  chosen: an SPI panel")
                self.assertEqual(
                    "button_" in profile, bool(re.search(r"buttons.*  buttons\n", report))
                )
                self.assertEqual("ads7846" in profile, "  touchscreen\n" in report)

    def test_every_card_is_small_and_complete_and_takes_every_overlay(self):
        overlays = {panel: overlay_for(panel, self.folder) for panel in PANELS}
        for name, board in BOARDS.items():
            image, card = pi.image(name), pi.Card(name, self.folder)
            print(f"        {name}: {image.stat().st_size / 2**20:.1f} MiB")
            self.assertLessEqual(image.stat().st_size, 24 << 20)
            self.assertIn(
                hashlib.sha256(image.read_bytes()).hexdigest(), Path(f"{image}.sha256").read_text()
            )
            for record in ("scores", "progress", "controls"):
                self.assertEqual(card.read(f"saved/{record}.0") + card.read(f"saved/{record}.1"),
                                 bytes(8192))
            self.assertIn(b"Broadcom", card.read("licences/raspi-firmware.txt"))
            self.assertIn(b"GENERAL PUBLIC LICENSE", card.read("licences/GPL-2.txt"))
            for tree in board.device_trees:
                for panel, overlay in overlays.items():
                    status = run(
                        "fdtget",
                        card.device_tree(f"{tree}.dtb", overlay),
                        "/soc/spi@7e204000",
                        "status",
                    )
                    self.assertEqual(status.strip(), "disabled" if panel == "hdmi" else "okay")
                    self.assertEqual(pin_clashes(self.folder / "tree.dtb"), {}, (tree, panel))

    def test_what_cannot_work_is_refused_with_the_reason(self):
        for board, panel, word in (
            ("pi5", "hdmi", "SPI or USB"),
            ("pi9", "hdmi", "zero2"),
            ("pi3", "ili9314", "'ili9341'"),
        ):
            done = subprocess.run(
                [
                    sys.executable,
                    "-m",
                    "board.card.image",
                    "--board",
                    board,
                    "--panel",
                    panel,
                    "--build",
                    BUILD,
                ],
                cwd=ROOT,
                capture_output=True,
                text=True,
            )
            self.assertEqual(done.returncode, 1)
            self.assertIn(word, done.stderr)
