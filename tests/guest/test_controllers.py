"""Controllers made through uinput, read through the real evdev."""

import time

from tests.support import sights
from tests.support.guest import SharedGuestTest
from tests.support.paths import SAMPLES

KEY, ABS = 1, 3
ABS_X, ABS_Y, ABS_HAT0X, ABS_HAT0Y, ABS_PRESSURE = 0, 1, 0x10, 0x11, 0x18
BTN_TRIGGER, BTN_SOUTH, BTN_EAST, BTN_START, BTN_TOUCH = 0x120, 0x130, 0x131, 0x13B, 0x14A
KEY_ENTER, KEY_SPACE, KEY_LEFT, KEY_POWER, KEY_PROG1 = 28, 57, 105, 116, 148
ACCELEROMETER = 6
STICK = {ABS_X: (-32768, 32767), ABS_Y: (-32768, 32767)}


class Controllers(SharedGuestTest):
    options = {"inputs": ("keyboard", "mouse", "tablet")}

    def pattern(self, **how):
        self.guest.start("--test-pattern", **how)
        self.see(sights.test_pattern)

    def lit(self, *names):
        self.see(lambda picture: sights.lit_buttons(picture) == set(names), f"lit {names}")

    def standard_pad(self):
        return self.guest.plug(
            (BTN_SOUTH, BTN_EAST, BTN_START), {**STICK, ABS_HAT0X: (-1, 1), ABS_HAT0Y: (-1, 1)}
        )

    def test_a_standard_pad_plays_and_unplugging_it_pauses(self):
        self.guest.start()
        self.see(sights.title)
        pad = self.standard_pad().adopted()
        pad.press(BTN_START)
        self.see(sights.games)
        for down in (1, 0, 1, 0):
            pad.send((ABS, ABS_HAT0Y, down))
            time.sleep(0.1)
        pad.press(BTN_START)
        self.see(sights.playing)
        pad.send((ABS, ABS_HAT0X, 1))
        self.see(lambda picture: (sights.ship_x(picture) or 0) > 200)
        pad.send((ABS, ABS_HAT0X, 0), (ABS, ABS_X, -30000))
        self.see(lambda picture: (sights.ship_x(picture) or 320) < 150)
        pad.unplug()
        self.see(sights.paused)
        self.standard_pad().adopted().press(BTN_SOUTH)
        self.see(sights.playing)

    def test_a_pad_joins_a_keyboards_campaign_and_its_unplugging_pauses(self):
        guest = self.guest
        guest.start()
        self.see(sights.title)
        pad = self.standard_pad().adopted()
        for _ in range(3):
            guest.press("ret")
        guest.hold("left")
        self.see(lambda picture: sights.has(picture, sights.PALE, 290, 5, 12, 8)
                 and not sights.has(picture, sights.PALE, 232, 5, 12, 8)
                 and sights.has(picture, 0xF8FCF0, 4, 5, 36, 7), "three lives")
        pad.press(BTN_START)
        self.see(lambda picture: sights.has(picture, sights.PALE, 232, 5, 12, 8), "six lives")
        guest.hold("left", False)
        pad.unplug()
        self.see(sights.paused)
        stats = guest.stop()
        self.assertEqual((stats["stage"], stats["players"], stats["lives"]), ("sea-1", 2, 6))

    def test_the_lab_opens_from_the_title_and_goes_back_to_it(self):
        guest = self.guest
        guest.start()
        self.see(sights.title)
        for key in ("down", "down", "ret"):
            guest.press(key)
        listed = self.see(lambda picture: sights.has(picture, sights.GOLD, 28, 5, 40, 9), "the Lab")
        guest.press("ret")
        self.see(lambda picture: picture != listed, "a page")
        for _ in range(2):
            guest.press("esc")
        self.see(lambda picture: sights.has(picture, 0x286080, 0, 60, 320, 100)
                 and not sights.has(picture, sights.GOLD, 28, 5, 40, 9) and sights.title(picture))
        self.assertEqual(guest.stop()["state"], "menu")

    def test_a_cheap_pad_rests_steers_and_chooses(self):
        pad = self.guest.plug(
            range(BTN_TRIGGER, BTN_TRIGGER + 10),
            {ABS_X: (0, 255), ABS_Y: (0, 255)},
            model="0079 0011",
        )
        self.pattern()
        pad.adopted().send((KEY, BTN_TRIGGER + 1, 1))
        self.lit("second")  # and nothing else, though the axes have not reported yet
        pad.send((KEY, BTN_TRIGGER + 1, 0), (ABS, ABS_X, 127), (ABS, ABS_Y, 127))
        for axis, value, name in (
            (ABS_X, 0, "left"),
            (ABS_X, 255, "right"),
            (ABS_Y, 0, "up"),
            (ABS_Y, 255, "down"),
        ):
            pad.send((ABS, axis, value))
            self.lit(name)
            pad.send((ABS, axis, 127))
            self.lit()
        self.guest.stop()
        self.guest.start()
        self.see(sights.title)
        pad.adopted().press(BTN_TRIGGER + 9)
        self.see(sights.games)

    def test_gpio_buttons_merge_and_the_power_button_and_a_motion_sensor_are_left_alone(self):
        left, fire, power = (self.guest.plug([code]) for code in (KEY_LEFT, KEY_SPACE, KEY_POWER))
        sensor = self.guest.plug((), STICK, [ACCELEROMETER])
        self.pattern()
        sensor.send((ABS, ABS_X, 32000), (ABS, ABS_Y, -32000))
        left.adopted().send((KEY, KEY_LEFT, 1))
        fire.adopted().send((KEY, KEY_SPACE, 1))
        self.lit("left", "fire")
        opened = self.guest.run("ls -l /proc/$(cat /tmp/pid)/fd").split()
        self.assertFalse({power.node, sensor.node} & set(opened))
        left.unplug()
        self.lit("fire")
        report = self.guest.run("skerry --probe")
        for device, kind in ((fire, "buttons"), (power, "ignored"), (sensor, "ignored")):
            self.assertRegex(report, rf"{device.node} .* {kind}\n")

    def test_a_release_lost_in_an_overflow_does_not_stick(self):
        pad = self.standard_pad()
        self.pattern()
        pad.adopted().send((KEY, BTN_SOUTH, 1))
        self.lit("fire")
        self.guest.signal("STOP")
        pad.send((KEY, BTN_SOUTH, 0), (KEY, BTN_EAST, 1))
        for _ in range(8):
            pad.send(*(event for value in range(150) for event in ((ABS, ABS_Y, value), (0, 0, 0))))
        self.guest.signal("CONT")
        self.lit("second")

    def test_a_device_is_picked_up_when_its_permissions_come(self):
        self.pattern(user="player", on_console=True)
        button = self.guest.plug([KEY_ENTER])
        time.sleep(0.5)
        self.assertNotIn(button.node, self.guest.run("ls -l /proc/$(cat /tmp/pid)/fd").split())
        self.guest.run(f"chgrp input {button.node}; chmod 660 {button.node}")
        button.adopted().send((KEY, KEY_ENTER, 1))
        self.lit("confirm")

    def test_a_miswired_touchscreen_is_calibrated_by_touch_alone_and_stays_so(self):
        guest = self.guest
        screen = guest.plug(
            [BTN_TOUCH], {ABS_X: (0, 4095), ABS_Y: (0, 4095), ABS_PRESSURE: (0, 255)}
        )

        def put(x, y):  # swapped, one axis mirrored, and short of the ends
            screen.send(
                (KEY, BTN_TOUCH, 1),
                (ABS, ABS_X, 3900 - y * 3700 // 240),
                (ABS, ABS_Y, 200 + x * 3700 // 320),
                (ABS, ABS_PRESSURE, 80),
            )

        def lift():
            screen.send((KEY, BTN_TOUCH, 0), (ABS, ABS_PRESSURE, 0))

        guest.start()
        self.see(sights.title)
        screen.adopted()
        put(100, 100)
        for step, (x, y) in enumerate(((38, 28), (281, 28), (38, 211), (256, 201))):
            self.see(lambda picture: sights.has(picture, sights.GOLD, x - 8, y, 1, 1), "a cross")
            lift()
            guest.run("sleep 0.4")
            put(x, y)
            self.see(lambda picture: sights.has(picture, 0xF8FCF0, x - 8, y, 1, 1), "a touch")
            lift()
        self.see(sights.title)
        guest.stop()

        guest.start()
        self.see(sights.title)
        screen.adopted()
        for x, y, sight in ((160, 135, sights.games), (160, 122, sights.playing),
                            (310, 10, sights.paused)):
            put(x, y)
            lift()
            self.see(sight)
        put(160, 160)
        lift()
        self.assertEqual(guest.stats()["state"], "run")

    def test_buttons_that_do_nothing_can_remap_themselves_for_good(self):
        guest = self.guest
        codes = range(KEY_PROG1, KEY_PROG1 + 7)
        buttons = [guest.plug([code]) for code in codes]
        guest.start()
        self.see(sights.title)
        buttons[-1].adopted().send((KEY, codes[-1], 1))
        self.see(lambda picture: not sights.title(picture), "the remapping page")
        buttons[-1].send((KEY, codes[-1], 0))
        for button, code in (*zip(buttons, codes), (buttons[0], codes[0])):
            button.press(code)
        self.see(sights.title)
        guest.stop()
        self.pattern()
        for button, code in list(zip(buttons, codes))[3:5]:
            button.adopted().send((KEY, code, 1))
        self.lit("right", "fire")

    def test_a_mouse_and_a_tablet_move_the_cursor_and_click(self):
        guest = self.guest

        def send(kind, **data):
            guest.qmp("input-send-event", events=[{"type": kind, "data": data}])
            time.sleep(0.1)

        guest.start()
        self.see(sights.title)
        for motion, sight in ((15, sights.games), (-13, sights.playing)):  # PLAY, then CLASSIC
            send("rel", axis="y", value=motion)
            for down in (True, False):
                send("btn", button="left", down=down)
            self.see(sight)
        send("abs", axis="x", value=32000)
        send("abs", axis="y", value=900)
        for down in (True, False):
            send("btn", button="left", down=down)
        self.see(sights.paused)

    def test_real_devices_are_classified_through_the_kernel(self):
        if not SAMPLES:
            self.skipTest("the third-party samples are not here")
        rows = [
            line.split("\t") for line in (SAMPLES / "evdev/expected.tsv").read_text().splitlines()
        ]
        renamed = {"mouse": "pointer", "touchpad": "pointer"}
        expected = {}
        for name, kind in {row[2]: row[1] for row in rows[1:]}.items():
            if "razer" in name:  # uinput refuses its impossible axes; the unit test has it
                continue
            if "chicony" in name:  # listed as a keyboard, but this node is only its mouse
                kind = "mouse"
            lines = (SAMPLES / "evdev" / name).read_text().splitlines()
            tags = ("# EVEMU", "N:", "I:", "P:", "B:", "A:")
            kept = [line for line in lines if line.startswith(tags)]
            expected[self.guest.plug_described("\n".join(kept)).node] = renamed.get(kind, kind)
        lines = [line.split() for line in self.guest.run("skerry --probe").splitlines() if line]
        self.assertEqual({words[0]: words[-1] for words in lines if words[0] in expected}, expected)
