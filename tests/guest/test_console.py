"""Taking the console over and giving it back, whoever starts the game and however it ends."""

import time

from tests.support import sights
from tests.support.guest import SharedGuestTest


class Console(SharedGuestTest):
    options = {"kernel_line": "consoleblank=2"}

    def setUp(self):
        self.guest.run("echo >/dev/tty2")  # a console must have been used to be switched to

    def watch_console(self):
        """Puts a reader on the console, in place of a shell."""
        self.guest.run(
            "killall cat; rm -f /tmp/typed; setsid sh -c 'stty -icanon -echo; "
            "exec cat >/tmp/typed' </dev/tty1 >/dev/null 2>&1 &"
        )
        self.guest.until("[ -e /tmp/typed ]")

    def assert_console_works(self):
        guest = self.guest
        self.assertEqual(guest.run("console-state"), "1 text keys")
        self.see(lambda picture: not sights.title(picture), "the console")
        self.watch_console()
        guest.press("k")
        guest.until("[ $(cat /tmp/typed) = k ]")
        guest.run("killall cat")

    def test_console_text_and_blanking_do_not_show_through(self):
        guest = self.guest
        for display in ("drm", "fb"):
            guest.run("echo 1 >/sys/class/graphics/fb0/blank")
            guest.start(f"--display {display} --test-pattern")
            still = self.see(sights.test_pattern)
            guest.run("dmesg >/dev/tty1; echo '<0>a kernel message' >/dev/kmsg; sleep 3")
            self.assertEqual(guest.screen(), still)
            guest.stop()

    def test_keys_never_reach_the_console(self):
        guest = self.guest
        for user, on_console in (("root", False), ("player", True), ("player", False)):
            guest.start(user=user, on_console=on_console)
            self.see(sights.title)
            self.watch_console()
            for key in ("l", "q", "up"):
                guest.press(key)
            guest.hold("ret")  # on QUIT, and held long enough to repeat
            self.assertEqual(guest.stats()["state"], "menu")
            time.sleep(0.6)
            guest.hold("ret", False)
            self.assertEqual(guest.read("/tmp/typed"), b"")
            self.assertEqual(
                "cannot take over the console" in guest.errors(), user != "root" and not on_console
            )
            self.assert_console_works()

    def test_every_way_of_ending_gives_the_console_back(self):
        guest = self.guest
        for display, name, status in (
            ("drm", "SEGV", 139),
            ("fb", "ABRT", 134),
            ("drm", "BUS", 135),
            ("fb", "TERM", 0),
            ("drm", "HUP", 0),
            ("fb", "INT", 0),
        ):
            with self.subTest(name):
                guest.start(f"--display {display}", user="player", on_console=True)
                self.see(sights.title)
                self.assertEqual(guest.run("console-state"), "1 graphics keys")
                guest.signal(name)
                self.assertEqual(guest.status(), status)
                self.assert_console_works()

    def test_after_sigkill_the_user_can_still_switch_consoles(self):
        guest = self.guest
        guest.start()
        self.see(sights.title)
        guest.signal("KILL")
        guest.status()
        guest.press("alt", "f2")
        guest.until("[ \"$(console-state)\" = '2 text keys' ]")
        guest.press("alt", "f1")
        guest.until("[ \"$(console-state)\" = '1 text keys' ]")
        self.assert_console_works()

    def test_switching_away_pauses_and_coming_back_repaints(self):
        guest = self.guest
        for display in ("drm", "fb"):
            guest.start(
                f"--display {display} --stage classic --screenshot /tmp/shot.bmp",
                user="player",
                on_console=True,
            )
            self.see(sights.playing)
            guest.press("ctrl", "alt", "f2")
            guest.until("[ \"$(console-state)\" = '2 text keys' ]")
            self.see(lambda picture: not sights.playing(picture) and not sights.paused(picture))
            guest.press("down")  # for the other console, not the menu
            guest.press("alt", "f1")
            back = self.see(sights.paused)
            self.assertLess(sights.selected_line(back), 122)
            guest.press("ctrl", "c")
            self.assertTrue(guest.stats()["paused"])
            self.assertEqual(guest.screenshot(), back)
            self.assert_console_works()

    def test_a_held_display_is_reported_and_taken_when_it_comes_free(self):
        guest = self.guest
        for holder, wanted in (("drm", "auto"), ("drm", "fb"), ("fb", "fb")):
            pid = guest.run(
                f"setsid skerry --display {holder} --test-pattern >/dev/null 2>&1 & echo $!"
            )
            self.see(sights.test_pattern)
            guest.start(f"--display {wanted} --wait 0", user="player")
            self.assertEqual(guest.status(), 1)
            self.assertRegex(guest.errors(), r"^skerry: /dev/\S+: another program holds [^\n]*$")
            guest.start(f"--display {wanted} --wait 60", user="player", on_console=True)
            guest.until("grep -q 'another program' /tmp/errors")
            guest.run(f"kill {pid}")
            self.see(sights.title)
            guest.stop()

    def test_no_right_to_the_display_is_one_message(self):
        self.guest.start("--wait 0", user="nobody", on_console=True)
        self.assertEqual(self.guest.status(), 1)
        self.assertRegex(self.guest.errors(), r"^[^\n]*permission denied[^\n]*usermod[^\n]*$")
        self.assert_console_works()

    def test_no_right_to_input_is_said_on_screen_and_ctrl_c_still_works(self):
        guest = self.guest
        guest.start(user="viewer", on_console=True)
        self.see(lambda picture: sights.has(picture, 0x782C38, 0, 230, 8, 8), "the notice")
        self.assertIn("input group", guest.errors())
        guest.press("ctrl", "c")
        self.assertEqual(guest.stats()["state"], "menu")
        self.assert_console_works()
