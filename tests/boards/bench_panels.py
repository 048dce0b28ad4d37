"""Complete frames a second in each stage, played by the autopilot on the virtual SPI bus.

The guest's clock counts each instruction as 1 ns and skips idle time, so the figures do not
depend on the host. They stand for a processor of about 1,000 MIPS.
"""

import contextlib
import os

from tests.boards import spi, stretches
from tests.support.case import last_json
from tests.support.paths import BUILD

# 1.5 s in every ten. The period is a prime, so that it cannot keep step with a stage's own.
PLAN = os.environ.get("STRETCHES", "601 24 90")


def measure(guest, stage, panel):
    output = guest.run(f"STRETCHES='{PLAN}' /measured {' '.join(stretches.arguments(stage))}")
    parts = stretches.parse(output)
    seconds = sum(part.ns for part in parts) / 1e9
    frames = sum(part.frames for part in parts)
    gaps = sorted(gap for part in parts for gap in part.gaps_ms)
    worst = min(parts, key=lambda part: part.frames / part.ns)
    return {"stage": stage, "panel": panel.name, "frames_per_s": f"{frames / seconds:.1f}",
            "ticks_per_s": f"{len(parts) * int(PLAN.split()[2]) / seconds:.1f}",
            "p99_gap_ms": gaps[len(gaps) * 99 // 100], "max_gap_ms": gaps[-1],
            "bytes_per_frame": sum(part.bytes for part in parts) // frames,
            "slowest_frames_per_s": f"{worst.frames * 1e9 / worst.ns:.1f}",
            "slowest_at_tick": worst.last_tick, "seconds": f"{seconds:.0f}",
            "outcome": last_json(output)["outcome"]}


def measure_on(panel, stages):
    with contextlib.ExitStack() as stack:
        guest = spi.boot(stack, panel, {"/measured": BUILD / stretches.PROGRAM},
                         qemu=["-icount", "shift=0,sleep=off"])
        return [stretches.told(measure(guest, stage, panel)) for stage in stages]


def main():
    stages = stretches.stages()
    jobs = [(spi.ILI9486, stages), (spi.ILI9341, stages)]
    stretches.print_table(measure_on, jobs + [(spi.FBTFT, ["classic"])] * ("classic" in stages))


if __name__ == "__main__":
    main()
