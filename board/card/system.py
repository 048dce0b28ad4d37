"""The system that a card runs from memory: busybox, drivers, and our programs."""

from __future__ import annotations

import lzma
import re
from collections.abc import Iterable
from pathlib import Path

from board.card.boards import Board
from board.cross import TARGETS, cross_build
from board.debs import archive
from board.drivers import build_modules
from board.host import ROOT, BoardError, run
from board.initramfs import PREAMBLE, Initramfs
from board.kernel import Kernel

HERE = Path(__file__).parent
PACKAGES = ("busybox-static", "device-tree-compiler", "libfdt1", "libyaml-0-2")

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


def game_libraries(architecture: str) -> list[str]:
    """These packages come from the host's release, which the game is compiled against."""
    alsa = archive(architecture).depends("libasound2-dev", "libasound")
    return ["libc6", "libdrm2", "libevdev2", *alsa]


def _add_with_libraries(initramfs: Initramfs, architecture: str, programs: Iterable[Path]) -> None:
    roots = (archive(architecture).unpacked(*game_libraries(architecture)),
             debian_programs(architecture))
    folders = [root / folder / TARGETS[architecture].triplet
               for root in roots for folder in ("lib", "usr/lib")]
    files = {f"/usr/local/bin/{program.name}": program for program in programs}
    unread = list(files.values())
    while unread:
        for name in re.findall(r"\(NEEDED\).*\[(.+)\]", run("readelf", "--dynamic", unread.pop())):
            found = [folder / name for folder in folders if (folder / name).exists()]
            if not found:
                raise BoardError(f"none of the card's packages has {name}")
            if f"/lib/{name}" not in files:
                files[f"/lib/{name}"] = found[0]
                unread.append(found[0])
    for name, source in files.items():
        initramfs.add(name, source)


def build_system(board_name: str, board: Board, panel: str, kernel: Kernel, build: Path) -> bytes:
    """The compressed initramfs. `panel` is the one to fall back on."""
    programs = ("stripped/skerry", "static/skerry-panel", "static/keeper")
    built = cross_build(board.architecture, build, *programs)
    debian = debian_programs(board.architecture)
    initramfs = Initramfs()
    initramfs.add("/bin/busybox", debian / "bin/busybox")
    initramfs.add("/usr/share/alsa/alsa.conf", HERE / "alsa.conf")
    _add_with_libraries(initramfs, board.architecture,
                        [debian / "usr/bin/dtc", *(built / program for program in programs)])
    for profile in (ROOT / "board/panels").glob("*.panel"):
        initramfs.add(f"/usr/local/share/skerry/panels/{profile.name}", profile)

    loaders = {"storage": _loader(initramfs, kernel, STORAGE),
               "panel": _panel_loader(initramfs, kernel),
               "input": _loader(initramfs, kernel, (*board.usb_drivers, *INPUT)),
               "sound": initramfs.add_module(kernel, 'snd-bcm2835 "$@"')
               + initramfs.add_module(kernel, "snd-usb-audio")}
    initramfs.add("/etc/card", f"BOARD={board_name}\nPANEL={panel}\n" + "".join(
        f"load_{kind}_drivers() {{\n{commands}}}\n" for kind, commands in loaders.items()))
    initramfs.add("/init", PREAMBLE + (HERE / "init.sh").read_text())
    return lzma.compress(initramfs.archive(), check=lzma.CHECK_CRC32, preset=2)
