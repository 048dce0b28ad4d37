"""Finds a Python that has OpenCV. Debian's package serves only Debian's own interpreter.

As a program it runs that Python with its arguments."""

import os
import subprocess
import sys

from board.host import MissingTool

PROBE = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('cv2'))"


def opencv_python():
    for python in sys.executable, "/usr/bin/python3":
        if os.path.exists(python) and subprocess.run([python, "-c", PROBE]).returncode == 0:
            return python
    raise MissingTool("OpenCV is missing; `make test` installs python3-opencv")


if __name__ == "__main__":
    sys.exit(subprocess.run([opencv_python(), *sys.argv[1:]]).returncode)
