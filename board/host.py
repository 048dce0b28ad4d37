"""Running the host's tools, and the cache that keeps what they download or build."""

from __future__ import annotations

import fcntl
import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


class BoardError(Exception):
    """A failure whose text is meant for the user."""


class MissingTool(BoardError):
    """Something that the host lacks, and that a test can therefore be skipped for."""


def tool(name: str) -> str:
    """The path of a program, which may be in sbin even for an ordinary user."""
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin:/sbin")
    if found is None:
        raise MissingTool(f"the program '{name}' is missing; board/packages.sh lists the packages")
    return found


def run(program: str, *arguments: str | Path, cwd: Path | None = None, stdin: str = "") -> str:
    """Runs a program that must succeed, and returns its output."""
    environment = {**os.environ, "LC_ALL": "C", "MAKEFLAGS": ""}
    done = subprocess.run([tool(program), *arguments], cwd=cwd, env=environment, input=stdin,
                          capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BoardError(f"{program} failed: {(done.stderr or done.stdout).strip()[-3000:]}")
    return done.stdout


def cache_folder() -> Path:
    folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "skerry"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, fill: Callable[[Path], object]) -> Path:
    """A folder in the cache, which `fill` makes once. An interrupted attempt leaves nothing."""
    folder = cache_folder() / name
    with open(f"{folder}.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                draft = Path(scratch, "draft")
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    return folder
