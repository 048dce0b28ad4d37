"""How light the game is, seen from an x86 guest with a 320x240 virtio-gpu screen.

Times are the guest's, whose clock counts each instruction as 1 ns. The kernel's tracer supplies
them, so the game is the one that ships. A picture reaches the screen in calls of DIRTYFB.
"""

import contextlib
import re
import statistics
import struct
import subprocess
from pathlib import Path

from board.qemu import machine
from tests.support.guest import Guest
from tests.support.paths import BUILD

STAGES = ("sea-4", "air-4", "land-4")
FRAME_MS = 1000 / 60
DIRTYFB = 0xC01864B1
KEY_ESC, KEY_UP, KEY_DOWN = 1, 103, 108
KEYBOARD = range(1, 112)
PRESSES, STILL_SECONDS, PLAY_SECONDS = 12, 10, 8
PROGRAMS = {"static": "/usr/local/bin/skerry", "ordinary": "/ordinary", "sdl2": "/empty-sdl"}

TRACE = f"""
mount -t tracefs tracefs /sys/kernel/tracing; cd /sys/kernel/tracing
echo mono >trace_clock
echo 'cmd == {DIRTYFB}' >events/syscalls/sys_enter_ioctl/filter
echo 'count == 48' >events/syscalls/sys_enter_write/filter
for event in ioctl write execve; do echo 1 >events/syscalls/sys_enter_$event/enable; done
"""


def with_libraries(name, program):
    listing = subprocess.check_output(["ldd", program], text=True)
    paths = re.findall(r"(/\S+) \(0x", listing)
    return {name: program, **{path: Path(path) for path in paths}}


def traced(guest, script):
    """Runs the script, and gives (milliseconds, thread, call) for what happened meanwhile."""
    text = guest.run(f"T=/sys/kernel/tracing; : >$T/trace; echo 1 >$T/tracing_on\n{script}\n"
                     "echo 0 >$T/tracing_on; cat $T/trace")
    return [(float(seconds) * 1000, int(thread), call) for thread, seconds, call in
            re.findall(r"-(\d+) +\[\d+\] \S+ +([\d.]+): sys_(\w+)", text)]


def end_of_frame(times):
    """The last of the boxes that went out together with the first."""
    return max(time for time in times if time < times[0] + FRAME_MS / 2)


def first_frame_ms(guest, program):
    """The display is probed from the main thread, and frames are sent from another."""
    events = traced(guest, f"{program} --ticks 5")
    start, main, _ = next(event for event in events if event[2] == "execve")
    return end_of_frame([time for time, thread, call in events
                         if call == "ioctl" and thread != main]) - start


def key_reports():
    """Files of one evdev report each. They are 48 bytes long, which the tracer looks for."""
    return {f"/keys/{key}-{value}": struct.pack("llHHi", 0, 0, 1, key, value) + bytes(24)
            for key in (KEY_ESC, KEY_UP, KEY_DOWN) for value in (0, 1)}


def press(keyboard, key, then_us):
    return "".join(f"dd if=/keys/{key}-{value} of={keyboard.node} bs=48 2>/dev/null; usleep {us}\n"
                   for value, us in ((1, 90000), (0, then_us)))


def while_paused(guest, keyboard, stage):
    """Latencies in frames, and the percentage of the processor that a still screen takes. The
    pause menu is as slow as a frame gets, since all of the stage is drawn and blurred behind it."""
    busy_ns = "cat /proc/$!/task/*/schedstat | awk '{sum += $1} END {printf \"%.0f\\n\", sum}'"
    events = traced(guest, f"""
        skerry --stage {stage} --seed 1 >/dev/null 2>&1 &
        sleep 2; {press(keyboard, KEY_ESC, 6000000)}
        {busy_ns} >/run/busy; sleep {STILL_SECONDS}; {busy_ns} >>/run/busy
        : >$T/trace
        {"".join(press(keyboard, (KEY_DOWN, KEY_UP)[i % 2], 100700) for i in range(PRESSES))}
        kill $!; wait""")
    downs = [time for time, _, call in events if call == "write"][::2]
    boxes = [time for time, _, call in events if call == "ioctl"]
    assert len(downs) == PRESSES, f"{len(downs)} presses were traced"
    for down in downs:
        assert not any(down - 2 * FRAME_MS < box < down for box in boxes), "the menu is not still"
    before, after = map(int, guest.run("cat /run/busy").split())
    return ([(end_of_frame([box for box in boxes if box > down]) - down) / FRAME_MS
             for down in downs], (after - before) / (STILL_SECONDS * 1e7))


def memory_kib(guest, command):
    text = guest.run(f"{command} >/dev/null & sleep {PLAY_SECONDS}; "
                     "cat /proc/$!/smaps_rollup && kill $!; status=$?; wait; exit $status")
    return [int(re.search(rf"{name}: +(\d+)", text)[1]) for name in ("Rss", "Anonymous")]


def figures(guest):
    keyboard = guest.plug(keys=KEYBOARD)
    guest.run(TRACE)
    for build in ("static", "ordinary"):
        yield f"first_frame_ms_{build}", f"{first_frame_ms(guest, PROGRAMS[build]):.1f}"

    paused = [while_paused(guest, keyboard, stage) for stage in STAGES]
    latencies = [frames for some, _ in paused for frames in some]
    yield "key_to_picture_frames_median", f"{statistics.median(latencies):.2f}"
    yield "key_to_picture_frames_most", f"{max(latencies):.2f}"
    yield "still_screen_percent", f"{max(percent for _, percent in paused):.2f}"

    for build, program in PROGRAMS.items():
        commands = [f"SDL_VIDEODRIVER=dummy {program}"] if build == "sdl2" else [
            f"{program} --stage {stage} --autopilot --seed 1" for stage in STAGES]
        resident, anonymous = zip(*(memory_kib(guest, command) for command in commands))
        yield f"resident_kib_{build}", max(resident)
        yield f"anonymous_kib_{build}", max(anonymous)

    yield "size_kib_static", (BUILD / "static/skerry").stat().st_size // 1024
    yield "size_kib_ordinary", (BUILD / "stripped/skerry").stat().st_size // 1024


def main():
    files = {**key_reports(),
             **with_libraries(PROGRAMS["ordinary"], BUILD / "stripped/skerry"),
             **with_libraries(PROGRAMS["sdl2"], BUILD / "measure/empty-sdl")}
    with contextlib.ExitStack() as stack:
        guest = Guest(stack, machine.virtio(320, 240), files=files,
                      qemu=["-icount", "shift=0,sleep=off"])
        print("figure\tvalue")
        for name, value in figures(guest):
            print(name, value, sep="\t", flush=True)


if __name__ == "__main__":
    main()
