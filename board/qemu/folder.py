"""`skerry-pack play`: compiles a folder of assets and plays it in a guest."""

from __future__ import annotations

import subprocess
import sys
import tempfile
from pathlib import Path

from board.qemu.play import launch


def main() -> int:
    """The arguments are the folder of the programs, that of the assets, and the game's own."""
    programs, folder, *arguments = sys.argv[1:]
    with tempfile.TemporaryDirectory(prefix="skerry-") as scratch:
        pack = Path(scratch, "folder.pack")
        status = subprocess.run([Path(programs, "skerry-pack"), folder, "-o", pack]).returncode
        return status or launch("skerry-pack play", Path(programs, "skerry"),
                                ["--pack", str(pack), *arguments])
