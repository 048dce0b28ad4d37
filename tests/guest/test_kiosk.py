"""A kiosk, with a visitor and then an operator at the keyboard."""

from tests.support import sights
from tests.support.guest import SharedGuestTest


def is_black(picture):
    return not picture.find(0x286080) and not picture.find(sights.GOLD)


class Kiosk(SharedGuestTest):
    def test_no_key_leaves_the_game(self):
        guest = self.guest
        guest.run("echo >/dev/tty2")
        guest.start("--kiosk", user="player", on_console=True)
        self.see(sights.logo)
        for keys in (("ctrl", "c"), ("alt", "f2"), ("ctrl", "alt", "f2"), ("ctrl", "alt", "delete"),
                     ("alt", "sysrq", "b"), ("esc",), ("ctrl", "z")):
            guest.press(*keys)
        guest.attempt("timeout 1 chvt 2")
        self.assertEqual(guest.run("console-state; ls /tmp/status 2>/dev/null || true"),
                         "1 graphics keys")
        self.assertGreater(guest.stop()["ticks"], 60)

    def test_only_the_pin_opens_the_operator_pages(self):
        guest = self.guest
        for first_digit, state in ((2, "menu"), (1, "remap")):
            guest.start("--kiosk --pin 1000")
            self.see(sights.logo)
            for key in ("up", "ret", *("up",) * first_digit, *("ret",) * 4):
                guest.press(key)
            if state == "menu":
                self.see(sights.logo)
            else:
                guest.press("ret")
                self.see(lambda picture: not picture.find(0x286080), "the remapping page")
            self.assertEqual(guest.stop()["state"], state)

    def test_the_screen_goes_off_and_the_key_that_wakes_it_does_nothing_else(self):
        guest = self.guest
        for display in ("drm", "fb"):
            guest.start(f"--display {display} --screen-off 3")
            self.see(sights.title)
            self.see(is_black)
            guest.press("ret")
            self.see(sights.title)
            self.see(is_black)
            self.assertEqual(guest.stop()["stage"], "")
