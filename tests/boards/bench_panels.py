"""Frame rates of `classic`, played by the autopilot on the virtual SPI bus.

The guest's clock counts each instruction as 1 ns and skips idle time, so the figures do not
depend on the host. They stand for a processor of about 1,000 MIPS.
"""

import contextlib
import sys

from tests.boards import spi
from tests.support.case import last_json

TICKS = 4 * 60 * 60
SEED = 1


def measure(panel):
    with contextlib.ExitStack() as stack:
        guest = spi.boot(stack, panel, qemu=["-icount", "shift=0,sleep=off"])
        before = spi.counters(guest)
        stats = last_json(guest.run(f"skerry --stage classic --autopilot --seed {SEED} "
                                    f"--ticks {TICKS} --stats"))
        after = spi.counters(guest)
    seconds = stats["elapsed_ms"] / 1000
    mean_gap_ms = stats["elapsed_ms"] / stats["frames"]
    return {"panel": panel.name, "frames_per_s": f"{stats['frames'] / seconds:.1f}",
            "ticks_per_s": f"{stats['ticks'] / seconds:.2f}", "mean_gap_ms": f"{mean_gap_ms:.1f}",
            "p99_gap_ms": stats["gap_p99_ms"], "max_gap_ms": stats["gap_max_ms"],
            "bytes_per_frame": (after["pixel_bytes"] - before["pixel_bytes"]) // stats["frames"],
            "boxes_per_frame": f"{(after['writes'] - before['writes']) / stats['frames']:.1f}",
            "waves": stats["wave"]}


def main():
    for number, panel in enumerate((spi.ILI9341, spi.FBTFT, spi.ILI9486)):
        print(f"Playing {TICKS} ticks on {panel.name}", file=sys.stderr)
        row = measure(panel)
        if not number:
            print(*row, sep="\t")
        print(*row.values(), sep="\t", flush=True)


if __name__ == "__main__":
    main()
