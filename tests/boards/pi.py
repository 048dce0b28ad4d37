"""A card image on one of QEMU's Raspberry Pi machines.

QEMU does not run the Pi's firmware, so this does the firmware's part: it takes the kernel, the
initramfs, the device tree and the overlay that config.txt names from the card, and adds the
framebuffer. The card's own files are used unchanged.
"""

import contextlib
import functools
import lzma
import re
import subprocess
import threading
import time
from typing import NamedTuple

from board.card.image import PARTITION_START, make_image
from board.host import run, tool
from tests.support import sound
from tests.support.case import wait_for
from tests.support.guest import Remote
from tests.support.paths import BUILD


class Machine(NamedTuple):
    board: str
    tree: str
    qemu: tuple
    framebuffer: int
    kernel_line: str
    serial_ports: tuple


PI3 = Machine(
    "pi3",
    "bcm2837-rpi-3-b.dtb",
    ("qemu-system-aarch64", "-M", "raspi3b"),
    0x3C100000,
    "",
    ("null", "chardev:console"),
)
ZERO = Machine(
    "zero",
    "bcm2835-rpi-zero.dtb",
    ("qemu-system-arm", "-M", "raspi0"),
    0x1C100000,
    "console=ttyAMA0 initcall_blacklist=bcm2835_power_driver_init",
    ("chardev:console",),
)

# With this the guest's clock counts its instructions, 500 million a second. On a busy host, a guest
# that follows the real clock falls behind a USB sound card's interrupts, and the Zero can miss its
# timer and stall. Only a guest that is sent key presses needs the real one.
OWN_CLOCK = ("-icount", "shift=1,sleep=off")
SPEAKER = (*sound.RECORDER, "-device", "usb-audio,audiodev=recorder", *OWN_CLOCK)


@functools.cache
def image(board):
    return make_image(board, "hdmi", BUILD)


class Card:
    def __init__(self, board, folder):
        self.folder, self.path = folder, folder / "card.img"
        self.path.write_bytes(lzma.decompress(image(board).read_bytes()))
        self._drive = f"{self.path}@@{PARTITION_START}"

    def read(self, name):
        return subprocess.check_output([tool("mtype"), "-i", self._drive, f"::{name}"])

    def write(self, name, content):
        (self.folder / "upload").write_bytes(content)
        run("mcopy", "-o", "-i", self._drive, self.folder / "upload", f"::{name}")

    def fetch(self, name):
        path = self.folder / name.replace("/", "-")
        path.write_bytes(self.read(name))
        return path

    def report(self):
        return self.read("report.txt").decode().replace("\r", "").rstrip()

    def device_tree(self, name, overlay=None):
        if overlay is None:
            overlay_name = re.search(r"^dtoverlay=(.*)", self.read("config.txt").decode(), re.M)[1]
            overlay = self.fetch(f"overlays/{overlay_name}.dtbo")
        run("fdtoverlay", "-i", self.fetch(name), "-o", self.folder / "tree.dtb", overlay)
        return self.folder / "tree.dtb"


class Pi(Remote):
    def __init__(self, stack, machine, card, options=()):
        super().__init__(stack)
        config = card.read("config.txt").decode()
        tree = card.device_tree(machine.tree)
        node = "/chosen/framebuffer"
        run("fdtput", "-pts", tree, node, "compatible", "simple-framebuffer")
        run("fdtput", "-ts", tree, node, "format", "r5g6b5")
        for where, name, *values in (
            ("/chosen", "#address-cells", 1),
            ("/chosen", "#size-cells", 1),
            ("/chosen", "ranges"),
            (node, "reg", machine.framebuffer, 320 * 240 * 2),
            (node, "width", 320),
            (node, "height", 240),
            (node, "stride", 640),
        ):
            run("fdtput", "-tu", tree, where, name, *map(str, values))
        self.started = time.monotonic()
        self.boot(
            [
                tool(machine.qemu[0]),
                *machine.qemu[1:],
                "-nic",
                "none",
                "-no-reboot",
                "-dtb",
                tree,
                "-kernel",
                card.fetch(re.search(r"^kernel=(.*)", config, re.M)[1]),
                "-initrd",
                card.fetch(re.search(r"^initramfs (\S+)", config, re.M)[1]),
                "-append",
                f"{card.read('cmdline.txt').decode().strip()} {machine.kernel_line} skerry.debug",
                "-global",
                "bcm2835-fb.xres=320",
                "-global",
                "bcm2835-fb.yres=240",
                "-device",
                "usb-kbd",
                *options,
                "-drive",
                f"if=sd,format=raw,file={card.path}",
                "-chardev",
                "socket,id=console,path=shell,logfile=console",
                *(word for port in machine.serial_ports for word in ("-serial", port)),
            ],
            greeting=False,
        )
        # The log has everything, but the guest stalls unless the socket is read too.
        threading.Thread(target=self._discard_output, daemon=True).start()

    def _discard_output(self):
        with contextlib.suppress(OSError, ValueError):
            while self._shell_socket.recv(4096):
                pass

    def ask(self, command):
        """Runs a line on the debugging shell."""
        wait_for(lambda: "built-in shell" in self.console(), "the shell", 300)
        start = len(self.console())
        self.type(f"echo BEGIN''; {command}; echo END''\n")
        found = wait_for(
            lambda: re.search(r"BEGIN\s(.*)END\s", self.console()[start:], re.S), command, 240
        )
        return found[1].strip()
