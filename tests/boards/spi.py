"""A guest whose only screen is an SPI panel: the kernel's real driver on a virtual bus.

kernel/spi_bus.c is the bus and the panel. Its byte counts are exact, and each transfer takes as
long as it would on the wire.
"""

from pathlib import Path
from typing import NamedTuple

from board.drivers import build_modules
from board.initramfs import Initramfs
from board.kernel import fetch_kernel
from board.qemu.machine import Screen
from tests.support.guest import Guest
from tests.support.pictures import read_raw

MODULES = {
    "spi_bus": ["spi_bus"], "drm_mipi_dbi": ["drm_mipi_dbi"], "ili9341": ["ili9341"],
    "ili9486": ["ili9486"], "fb_ili9341": ["fb_ili9341"],
    "drm_dma_helper": ["drm_gem_dma_helper", "drm_fb_dma_helper", "drm_fbdev_dma"],
    "fbtft": ["fbtft-core", "fbtft-sysfs", "fbtft-bus", "fbtft-io"],
}
DEBUG = "/sys/kernel/debug/spi_bus"


class Panel(NamedTuple):
    name: str
    drivers: tuple
    bus: str  # parameters for spi_bus.ko


DRM = ("drm_dma_helper", "drm_mipi_dbi")
ILI9341 = Panel("ili9341-drm-32mhz", (*DRM, "ili9341"), "device=yx240qv29 mhz=32 rotation=90")
FBTFT = Panel("ili9341-fbtft-32mhz", ("fbtft", "fb_ili9341"),
              "device=ili9341 mhz=32 rotation=90 fbtft=1")
ILI9486 = Panel("ili9486-drm-16mhz", (*DRM, "ili9486"),
                "device=ili9486 columns=320 rows=480 mhz=16 bridge=1")


def boot(stack, panel, files=(), **options):
    kernel = fetch_kernel("amd64")
    built = build_modules(kernel, MODULES, [Path(__file__).parent / "kernel/spi_bus.c"])
    files = dict(files, **{f"/lib/modules/{name}.ko": built / f"{name}.ko" for name in MODULES})
    guest = Guest(stack, Screen(modules=("drm_kms_helper",)), files=files, **options)
    loader = Initramfs()
    guest.run("set -e; mount -t debugfs debugfs /sys/kernel/debug\n"
              + loader.add_module_files([built / "spi_bus.ko"], panel.bus)
              + loader.add_module_files(built / f"{name}.ko" for name in panel.drivers)
              + "[ -c /dev/fb0 ]")
    return guest


def counters(guest):
    return {name: int(value)
            for name, value in map(str.split, guest.run(f"cat {DEBUG}/counters").splitlines())}


def picture(guest):
    """What is in the panel's own memory."""
    state = counters(guest)
    assert state["lit"], "the panel is switched off"
    return read_raw(guest.read(f"{DEBUG}/ram"), state["width"], state["height"], order="big")
