"""The system that a card runs from memory: busybox, drivers, and our programs."""

from __future__ import annotations

import lzma
from collections.abc import Iterable
from pathlib import Path

from board.card.boards import Board
from board.cross import TARGETS, cross_build
from board.debs import archive
from board.drivers import build_modules
from board.host import ROOT, BoardError
from board.initramfs import PREAMBLE, Initramfs
from board.kernel import Kernel

HERE = Path(__file__).parent
PACKAGES = ("busybox-static", "device-tree-compiler", "libfdt1", "libyaml-0-2", "libc6")

STORAGE = ("bcm2835_wdt", "fixed", "gpio-regulator", "bcm2835", "sdhci-iproc", "nls_cp437",
           "nls_ascii", "vfat")
INPUT = ("usbhid", "hid-generic", "xpad", "hid-sony", "hid-playstation", "hid-nintendo",
         "hid-microsoft", "hid-logitech", "hid-dr", "hid-multitouch", "usbtouchscreen")
PANEL_SUPPORT = ("evdev", "raspberrypi-cpufreq", "spi-bcm2835", "drm_kms_helper", "drm_dma_helper")

# What Debian's kernels lack, in the order of loading, with the source files of each.
OUR_MODULES = {
    "gpio_keys": ["gpio_keys"], "ads7846": ["ads7846"], "stmpe610": ["stmpe", "stmpe-spi"],
    "stmpe_gpio": ["gpio-stmpe", "licence"], "stmpe-ts": ["stmpe-ts"],
    "gpio_backlight": ["gpio_backlight"],
    "panel_timing": ["panel_timing"], "drm_mipi_dbi": ["drm_mipi_dbi"],
    "panel-mipi-dbi": ["panel-mipi-dbi"], "ili9486": ["ili9486"],
}


def _loader(initramfs: Initramfs, kernel: Kernel, modules: Iterable[str]) -> str:
    """Commands that load those of the modules which this kernel has."""
    commands = ""
    for module in modules:
        if any(kernel.root.glob(f"lib/modules/*/kernel/**/{module.replace('-', '[-_]')}.ko*")):
            commands += initramfs.add_module(kernel, module)
    return commands


def _panel_loader(initramfs: Initramfs, kernel: Kernel) -> str:
    config = (kernel.root / f"boot/config-{kernel.release}").read_text()
    wanted = {name: sources for name, sources in OUR_MODULES.items()
              if name != "panel_timing" or "CONFIG_VIDEOMODE_HELPERS=y" not in config}
    built = build_modules(kernel, wanted, sorted(HERE.glob("kernel/*.c")))
    return (_loader(initramfs, kernel, PANEL_SUPPORT)
            + initramfs.add_module_files(built / f"{name}.ko" for name in wanted))


def debian_programs(architecture: str) -> Path:
    return archive(architecture, pinned=True).unpacked(*PACKAGES)


def _add_debian_programs(initramfs: Initramfs, architecture: str) -> None:
    root, triplet = debian_programs(architecture), TARGETS[architecture].triplet
    initramfs.add("/bin/busybox", root / "bin/busybox")
    initramfs.add("/usr/local/bin/dtc", root / "usr/bin/dtc")
    for pattern in ("ld-linux*", "libc.so.6", "libfdt.so.1", "libyaml-0.so.2"):
        found = [*root.glob(f"lib/{triplet}/{pattern}"), *root.glob(f"usr/lib/{triplet}/{pattern}")]
        if not found:
            raise BoardError(f"Debian's packages no longer have {pattern}")
        initramfs.add(f"/lib/{found[0].name}", found[0])


def build_system(board_name: str, board: Board, panel: str, kernel: Kernel, build: Path) -> bytes:
    """The compressed initramfs. `panel` is the one to fall back on."""
    programs = ("static/skerry", "static/skerry-panel", "static/keeper")
    built = cross_build(board.architecture, build, *programs)
    initramfs = Initramfs()
    _add_debian_programs(initramfs, board.architecture)
    for program in programs:
        initramfs.add(f"/usr/local/bin/{Path(program).name}", built / program)
    for profile in (ROOT / "board/panels").glob("*.panel"):
        initramfs.add(f"/usr/local/share/skerry/panels/{profile.name}", profile)

    loaders = {"storage": _loader(initramfs, kernel, STORAGE),
               "panel": _panel_loader(initramfs, kernel),
               "input": _loader(initramfs, kernel, (*board.usb_drivers, *INPUT))}
    initramfs.add("/etc/card", f"BOARD={board_name}\nPANEL={panel}\n" + "".join(
        f"load_{kind}_drivers() {{\n{commands}}}\n" for kind, commands in loaders.items()))
    initramfs.add("/init", PREAMBLE + (HERE / "init.sh").read_text())
    return lzma.compress(initramfs.archive(), check=lzma.CHECK_CRC32, preset=2)
