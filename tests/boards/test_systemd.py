"""The package and its kiosk unit, in a Debian guest under systemd."""

import contextlib
import re
import unittest

from board.deb import build_package
from board.debs import host_architecture
from board.host import ROOT, run
from tests.boards.debian import DebianGuest, fresh_disk
from tests.support import sound
from tests.support.case import ProgramTest, wait_for
from tests.support.paths import BUILD

SEA_COLOURS = (0x183858, 0x184468, 0x205070, 0x286080)
LATE_SECONDS = 10

# Stands in for a desktop's login screen, which systemd knows by this name.
DISPLAY_MANAGER = "[Service]\nExecStart=/bin/sleep infinity\n"


def shows_the_sea(picture):
    return all(len(picture.find(colour)) > 200 for colour in SEA_COLOURS)


@unittest.skipUnless(host_architecture() == "amd64", "the Debian guest is an x86 one")
class Kiosk(ProgramTest):
    """One system's life from installing to purging, as each boot takes a good while."""

    def test_from_installing_to_purging(self):
        disk = self.folder / "disk"
        fresh_disk(disk)
        run("make", f"BUILD={BUILD}", BUILD / "tests/console-state", cwd=ROOT)
        with contextlib.ExitStack() as stack:
            self.guest = DebianGuest(stack, disk, {
                "/opt/skerry.deb": build_package("amd64", BUILD, "cc"),
                "/opt/skerry.pack": sound.pack_with_plain_title(self.folder),
                "/etc/systemd/system/display-manager.service": DISPLAY_MANAGER})
            self.installing_leaves_the_console_alone()
            self.enabling_takes_it()
            self.the_game_is_confined()
            self.hear_the_title()
            self.it_comes_back_after("KILL", "status=9/KILL")
            self.it_comes_back_after("STOP", "Watchdog timeout")
            self.it_switches_the_backlight()
            self.it_takes_a_pack_beside_its_settings()
            self.stopping_gives_the_console_back()
            self.guest.run("sync")
        with contextlib.ExitStack() as stack:
            self.guest = DebianGuest(stack, disk, display=False)
            self.it_waits_for_a_late_driver()
            self.hear_the_title()
            self.upgrading_restarts_it()
            self.removing_stops_it()

    def active(self, unit):
        return self.guest.unit("ActiveState", unit) == "active"

    def journal(self):
        return self.guest.run("journalctl --boot --unit skerry --output cat")

    def see_the_game_moving(self):
        seen = set()

        def moving():
            if shows_the_sea(picture := self.guest.screen()):
                seen.add(picture)
            return len(seen) >= 3

        try:
            wait_for(moving, "the game to show and move")
        except AssertionError as error:
            self.fail(f"{error}\n{self.journal()}")
        self.assertRegex(self.guest.run("console-state"), "^1 graphics")
        self.assertFalse(self.active("getty@tty1") or self.active("display-manager"))

    def see_the_login_prompt(self):
        self.guest.until("grep -q login: /dev/vcs1")
        self.assertEqual(self.guest.run("console-state"), "1 text keys")
        self.assertTrue(self.active("getty@tty1"))
        self.assertNotEqual(self.guest.attempt("pidof skerry")[0], 0)

    def installing_leaves_the_console_alone(self):
        self.see_the_login_prompt()
        self.guest.until("systemctl is-active display-manager")
        for _ in ("install", "upgrade"):
            self.guest.run("dpkg --install /opt/skerry.deb")
            self.assertEqual(self.guest.unit("UnitFileState"), "disabled")
            self.assertEqual(self.guest.unit("ActiveState"), "inactive")
        self.see_the_login_prompt()
        self.assertFalse(shows_the_sea(self.guest.screen()))
        self.assertEqual(self.guest.run("dpkg --verify skerry"), "")

    def enabling_takes_it(self):
        self.guest.run("echo 'attract_sound = yes' >>/etc/skerry.conf")
        self.guest.run("systemctl enable --now skerry")
        self.see_the_game_moving()
        self.guest.until(f"ls -l /proc/{self.guest.unit('MainPID')}/fd | grep /dev/input/event")
        self.assertNotIn("cannot", self.journal())

    def the_game_is_confined(self):
        process = f"/proc/{self.guest.unit('MainPID')}"
        status = dict(re.findall(r"^(\w+):\s*(.*)", self.guest.run(f"cat {process}/status"), re.M))
        self.assertNotIn("0", status["Uid"].split())
        self.assertEqual((int(status["CapEff"], 16), status["Seccomp"]), (0, "2"))
        self.assertIn(b"STATE_DIRECTORY=/var/lib/skerry\0", self.guest.read(f"{process}/environ"))
        self.assertEqual(self.guest.run(f"stat -Lc %u {process}/root/var/lib/private/skerry"),
                         status["Uid"].split()[0])
        report = self.guest.run("systemd-analyze security skerry")
        exposure = float(re.search(r"Overall exposure level for skerry.service: (\S+)", report)[1])
        print(f"systemd-analyze security: {exposure}")
        self.assertLessEqual(exposure, 2.5)

    def it_comes_back_after(self, signal, reason):
        victim, restarts = self.guest.unit("MainPID"), int(self.guest.unit("NRestarts"))
        self.assertNotIn(reason, self.journal())
        self.guest.run(f"kill -{signal} {victim}")
        self.guest.until(f"[ ! -e /proc/{victim} ]")
        self.see_the_game_moving()
        self.assertEqual(int(self.guest.unit("NRestarts")), restarts + 1)
        self.assertIn(reason, self.journal())

    def hear(self, check, what):
        start = len(sound.recording(self.guest))
        wait_for(lambda: check(sound.recording(self.guest, start)), what)

    def hear_the_title(self):
        self.hear(sound.plays_the_title, "the title tune")
        self.assertNotIn("ALSA", self.journal())

    def it_takes_a_pack_beside_its_settings(self):
        self.guest.run("cp /opt/skerry.pack /etc; systemctl restart skerry")
        self.hear(sound.plays_the_plain_title, "the pack's tune")
        self.guest.run("rm /etc/skerry.pack")

    def it_switches_the_backlight(self):
        switch = "/sys/class/backlight/*/bl_power"
        self.assertEqual(self.guest.run(f"cat {switch}"), "0")
        self.guest.run("echo 'screen_off = 1' >>/etc/skerry.conf; systemctl restart skerry")
        self.guest.until(f"grep -qx 4 {switch}")
        self.guest.run("sed -i '$d' /etc/skerry.conf; systemctl restart skerry")
        self.see_the_game_moving()
        self.assertEqual(self.guest.run(f"cat {switch}"), "0")

    def stopping_gives_the_console_back(self):
        self.guest.run("systemctl stop skerry")
        self.assertEqual(self.guest.unit("Result"), "success")
        self.assertEqual(self.guest.run("console-state"), "1 text keys")
        wait_for(lambda: not shows_the_sea(self.guest.screen()), "the picture to go")
        self.guest.run("head -n 1 </dev/tty1 >/run/typed 2>&1 &")
        self.guest.until("[ -e /run/typed ]")
        for key in ("o", "k", "ret"):
            self.guest.press(key)
        self.guest.until("grep -qx ok /run/typed")

    def it_waits_for_a_late_driver(self):
        self.guest.until("systemctl is-active skerry")
        waiting = self.guest.unit("MainPID")
        # Longer than the watchdog would wait, were the game to stop answering meanwhile.
        self.guest.run(f"sleep {LATE_SECONDS + 1}")
        self.assertNotIn("drm", self.guest.run("cat /proc/devices").split())
        self.guest.load_display()
        self.see_the_game_moving()
        self.guest.until(f"ls -l /proc/{waiting}/fd | grep /dev/dri/card")
        self.assertEqual(self.guest.unit("NRestarts"), "0")

    def upgrading_restarts_it(self):
        old = self.guest.unit("MainPID")
        self.guest.run("echo 'calm = off' >>/etc/skerry.conf; dpkg --install /opt/skerry.deb")
        self.assertNotIn(self.guest.unit("MainPID"), (old, "0"))
        self.see_the_game_moving()
        self.assertEqual(self.guest.run("tail -n 1 /etc/skerry.conf"), "calm = off")

    def removing_stops_it(self):
        self.guest.run("dpkg --remove skerry")
        self.see_the_login_prompt()
        self.guest.run("[ -f /etc/skerry.conf ] && [ -d /var/lib/skerry ]")
        self.guest.run("dpkg --purge skerry")
        left = self.guest.run("find /etc /usr/bin /usr/share /var/lib -name 'skerry*'")
        self.assertEqual(left, "")
