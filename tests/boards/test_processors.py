"""The ARM builds, under QEMU's user-mode emulation of the Pis' processors."""

import re
import subprocess

from board.cross import TARGETS, cross_build, library_folders
from board.host import tool
from tests.support.case import ProgramTest, last_json
from tests.support.paths import BUILD

# Architecture, emulator, processor, and the kernels that the game should choose there.
PROCESSORS = (
    ("arm64", "qemu-aarch64", "cortex-a53", "neon"),
    ("armhf", "qemu-arm", "cortex-a7", "neon"),
    ("armel", "qemu-arm", "arm1176", "plain"),
)


class Processors(ProgramTest):
    def test_a_replay_gives_the_same_hashes_on_each(self):
        games = {
            f"{size}.replay": last_json(
                self.run_program(
                    "--display",
                    f"memory:{size}",
                    "--autopilot",
                    "--seed",
                    5,
                    "--ticks",
                    5000,
                    "--stats",
                    "--record",
                    f"{size}.replay",
                    program=BUILD / "skerry",
                )
            )
            for size in ("320x240", "128x128")
        }
        for architecture, emulator, processor, kernels in PROCESSORS:
            game = cross_build(architecture, BUILD, "static/skerry") / "static/skerry"
            for name, expected in games.items():
                with self.subTest(processor=processor, replay=name):
                    stats = last_json(
                        self.run_program(
                            "-cpu",
                            processor,
                            game,
                            "--display",
                            "memory",
                            "--replay",
                            name,
                            "--stats",
                            program=tool(emulator),
                        )
                    )
                    self.assertEqual((stats["kernels"], self.errors), (kernels, ""))
                    for key in ("score", "state_hash", "frame_hash"):
                        self.assertEqual(stats[key], expected[key])

    def test_the_neon_kernels_equal_the_plain_ones(self):
        for architecture, emulator, processor, kernels in PROCESSORS[:2]:
            tests = cross_build(architecture, BUILD, "tests/test_kernels") / "tests/test_kernels"
            libraries = ":".join(map(str, library_folders(architecture)))
            done = subprocess.run(
                [
                    tool(emulator),
                    "-cpu",
                    processor,
                    "-L",
                    f"/usr/{TARGETS[architecture].triplet}",
                    "-E",
                    f"LD_LIBRARY_PATH={libraries}",
                    "-E",
                    f"SKERRY_EXPECT_KERNELS={kernels}",
                    tests,
                ],
                capture_output=True,
                text=True,
            )
            self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
            self.assertGreaterEqual(len(re.findall(r"\[ +OK \]", done.stdout)), 10)
