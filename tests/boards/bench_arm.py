"""Instructions for each turn of the game's loop, on the processors of the Pis.

QEMU's user mode counts them (tests/measure/count_instructions.c) on a 320x240 memory display:
the autopilot, the rules, drawing, finding damage and scan-out, but not the kernel or the sound.
"""

import os
import subprocess
from collections import Counter

from board.cross import cross_build
from board.host import tool
from tests.boards import stretches
from tests.support.case import last_json
from tests.support.paths import BUILD

# One frame in 31. The one before is drawn too, so that the damage is that of one tick.
PLAN = os.environ.get("STRETCHES", "31 1 1")

# Name: architecture, more compiler flags, emulator, processor, and the kernels to expect.
PROCESSORS = {
    "a53-neon": ("arm64", "", "qemu-aarch64", "cortex-a53", "neon"),
    "a53-plain": ("arm64", "-march=armv8-a+nosimd", "qemu-aarch64", "cortex-a53", "plain"),
    "armv6": ("armel", "", "qemu-arm", "arm1176", "plain"),
}


def measure(stage, name, program):
    _, _, emulator, processor, kernels = PROCESSORS[name]
    done = subprocess.run(
        [tool(emulator), "-cpu", processor, "-plugin", BUILD / "measure/count_instructions.so",
         program, "--display", "memory", *stretches.arguments(stage)],
        env={"STRETCHES": PLAN}, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert last_json(done.stdout)["kernels"] == kernels, done.stdout
    lines = [line.split() for line in done.stderr.splitlines()]
    totals = [int(words[1]) for words in lines if words[0] == "instructions"]
    parts = stretches.parse(done.stdout)
    assert len(totals) == len(parts), "the plug-in missed a stretch"
    counts = sorted((total // part.frames, part.last_tick) for total, part in zip(totals, parts))
    profile = Counter({words[1]: int(words[2]) for words in lines if words[0] == "function"})
    return {"stage": stage, "processor": name,
            "mean": sum(count for count, _ in counts) // len(counts),
            "p99": counts[len(counts) * 99 // 100][0], "most": counts[-1][0],
            "most_at_tick": counts[-1][1],
            "profile": ", ".join(f"{function} {100 * count / sum(totals):.0f}%"
                                 for function, count in profile.most_common(8))}


def main():
    stages = stretches.stages()
    programs = {
        name: cross_build(architecture, BUILD, stretches.PROGRAM, flags=flags) / stretches.PROGRAM
        for name, (architecture, flags, *_) in PROCESSORS.items()
    }
    stretches.print_table(lambda *job: [stretches.told(measure(*job))],
                          [(stage, *item) for item in programs.items() for stage in stages])


if __name__ == "__main__":
    main()
