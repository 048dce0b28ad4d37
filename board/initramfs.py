"""Builds an initramfs in memory, with no need for root."""

from __future__ import annotations

import re
import stat
import subprocess
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from board.kernel import Kernel, read_module

# The first lines of every init script.
PREAMBLE = """#!/bin/busybox sh
export PATH=/usr/local/bin:/bin HOME=/root
busybox mkdir -p /dev /proc /sys /tmp /run /root
/bin/busybox --install -s /bin
mount -t devtmpfs dev /dev
mount -t proc proc /proc
mount -t sysfs sys /sys
"""


class Initramfs:
    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def add(self, name: str, source: Path | bytes | str) -> None:
        """Adds a file, a folder, or the given content."""
        if isinstance(source, Path) and source.is_dir():
            for child in source.iterdir():
                self.add(f"{name}/{child.name}", child)
        elif isinstance(source, Path):
            self._files[name] = source.read_bytes()
        else:
            self._files[name] = source.encode() if isinstance(source, str) else source

    def add_program(self, name: str, program: Path) -> None:
        """Adds one of the host's programs with the libraries that it needs."""
        self.add(name, program)
        listing = subprocess.run(["ldd", program], capture_output=True, text=True).stdout
        for library in re.findall(r"(/\S+) \(0x", listing):
            self.add(library, Path(library))

    def add_module(self, kernel: Kernel, module: str) -> str:
        """Adds "NAME [PARAMETERS]" with its dependencies; returns the commands that load it."""
        name, _, parameters = module.partition(" ")
        return self.add_module_files(kernel.module_files(name), parameters)

    def add_module_files(self, paths: Iterable[Path], parameters: str = "") -> str:
        """The parameters are for the last file."""
        commands = []
        for path in paths:
            stem = path.name.partition(".")[0]
            self.add(f"/lib/modules/{stem}.ko", read_module(path))
            commands.append(f"[ -e /sys/module/{stem.replace('-', '_')}/initstate ] || "
                            f"insmod /lib/modules/{stem}.ko")
        return "\n".join(commands) + f" {parameters}\n"

    def archive(self) -> bytes:
        """A cpio archive in the "newc" format, in which everything is executable."""
        folders = {str(parent) for name in self._files for parent in PurePosixPath(name).parents}
        entries: list[tuple[str, int, bytes]] = [
            (name, stat.S_IFDIR, b"") for name in sorted(folders - {"/"})]
        entries += [(name, stat.S_IFREG, content) for name, content in self._files.items()]
        parts = []
        for inode, (name, kind, content) in enumerate([*entries, ("TRAILER!!!", 0, b"")], 1):
            path = name.lstrip("/").encode() + b"\0"
            fields = (inode, kind | 0o755, 0, 0, 1, 0, len(content), 0, 0, 0, 0, len(path), 0)
            header = b"070701" + b"".join(b"%08x" % field for field in fields) + path
            parts += [header, bytes(-len(header) % 4), content, bytes(-len(content) % 4)]
        return b"".join(parts)
