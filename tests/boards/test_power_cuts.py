"""The best score across real power cuts: QEMU is killed while the guest saves over and over.

What the guest had not yet sent to its disk is lost. Torn sectors, which QEMU does not make, are
in tests/unit/test_store.c.
"""

import contextlib
import re

from board.host import run
from board.qemu.machine import Screen
from tests.support.case import ProgramTest, last_json, wait_for
from tests.support.guest import Guest
from tests.support.paths import BUILD

CUTS = 4
GAME = "--display memory --autopilot --stage classic --seed 1 --stats".split()
SAVE = f"skerry {' '.join(GAME)} --state-dir /data/skerry"


class PowerCuts(ProgramTest):
    program = BUILD / "skerry"

    def rising_games(self, count):
        """Lengths of game in ticks, each with a higher score than the one before."""
        games, best = {}, 0
        for ticks in range(60, 60 * 600, 60):
            score = last_json(self.run_program(*GAME, "--ticks", ticks))["score"]
            if score > best:
                games[ticks] = best = score
            if len(games) == count:
                return games
        self.fail(f"the autopilot reached only {len(games)} different scores")

    def power_on(self, stack, kind, modules):
        guest = Guest(stack, Screen(modules=("virtio_blk", *modules)), inputs=(),
                      qemu=("-drive", f"file={self.folder}/disk,format=raw,if=virtio"))
        guest.until("[ -e /dev/vda ]")
        guest.run(f"mkdir /data && mount -t {kind} /dev/vda /data")
        return guest

    def cut_while_saving(self, guest, lengths, runs, at_write):
        """Lets some runs finish, and cuts either then or as the disk sees the next run's first
        write. Returns the last best score that the guest reported."""
        def reported():
            return [int(score) for score in re.findall(r'"best_score": ?(\d+)\D', guest.console())]

        def writes():
            return guest.qmp("query-blockstats")[0]["stats"]["wr_operations"]

        guest.run(f"for ticks in {' '.join(map(str, lengths))}; do {SAVE} --ticks $ticks; done "
                  ">/dev/console 2>&1 &")
        wait_for(lambda: len(reported()) >= runs, "some games to finish")
        if at_write:
            before = writes()
            wait_for(lambda: writes() > before, "the next save")
        guest.cut_power()
        return reported()[-1]

    def check(self, kind, make, modules):
        with open(self.folder / "disk", "wb") as disk:
            disk.truncate(64 << 20)
        run(*make, self.folder / "disk")
        games = self.rising_games(5 * CUTS)
        promised = 0
        for cut in range(CUTS + 1):
            with contextlib.ExitStack() as stack:
                guest = self.power_on(stack, kind, modules)
                best = last_json(guest.run(f"{SAVE} --ticks 0"))["best_score"]
                self.assertGreaterEqual(best, promised)
                self.assertIn(best, games.values() if cut else [0])
                if cut < CUTS:
                    lengths = [ticks for ticks, score in games.items() if score > best]
                    promised = self.cut_while_saving(guest, lengths, 1 + cut // 2, cut % 2)
                    self.assertGreater(promised, best)

    def test_on_ext4(self):
        self.check("ext4", ("mke2fs", "-q", "-t", "ext4"), ("ext4",))

    def test_on_fat(self):
        self.check("vfat", ("mkfs.vfat", "-F", "32"), ("vfat", "nls_cp437", "nls_ascii"))
