"""Runs levels of tests and ends with one line of totals: python3 -m tests.run LEVEL..."""

import argparse
import os
import re
import subprocess
import sys
import time
import unittest
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from tests.support.paths import BUILD, ROOT

totals = Counter()

# The Pi machines go first and alone, as they stall on a busy host. After them, the modules that
# mostly wait for a guest run beside the rest, which mostly compile.
FIRST = ["test_cards"]
WAITING = ["test_power_cuts", "test_sound", "test_spi_panels", "test_systemd"]


def report(outcome, name, detail=""):
    totals[outcome] += 1
    print(f"{outcome:8}{name}{detail}", flush=True)


def run_unit(only):
    for source in sorted(ROOT.glob("tests/unit/test_*.c")):
        if only not in source.stem:
            continue
        done = subprocess.run([BUILD / "tests" / source.stem], cwd=ROOT, text=True, timeout=600,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
        results = re.findall(r"^\[ +(OK|SKIPPED) +\] ([a-z]\w*)$",
                             done.stdout.split("test(s) run")[0], re.M)
        reasons = iter(re.findall(r"^skip: (.*)", done.stdout, re.M))
        for result, name in results:
            if result == "OK":
                report("passed", f"{source.stem}.{name}")
            else:
                report("skipped", f"{source.stem}.{name}", f" ({next(reasons)})")
        if done.returncode or not results:
            report("failed", source.stem, f"\n{done.stdout}")


class Result(unittest.TestResult):
    started = 0

    def startTest(self, test):
        self.started = time.monotonic()

    def addSuccess(self, test):
        report("passed", test.id(), f" ({time.monotonic() - self.started:.0f} s)")

    def addSkip(self, test, reason):
        report("skipped", test.id(), f" ({reason})")

    def addFailure(self, test, error):
        report("failed", test.id(), "\n" + self._exc_info_to_string(error, test))

    def addError(self, test, error):
        if error[0].__name__ == "MissingTool" and not os.environ.get("CI"):
            self.addSkip(test, error[1])
        else:
            self.addFailure(test, error)

    def addSubTest(self, test, subtest, error):
        if error:
            self.addFailure(subtest, error)


def run_modules(level, modules, only):
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{only}*"]
    for module in modules:
        loader.discover(str(ROOT / "tests" / level), f"{module}.py", str(ROOT)).run(Result())


def run_beside(level, modules, only):
    """For another process. Returns what it adds to the totals."""
    totals.clear()
    run_modules(level, modules, only)
    return totals


def run_boards(only):
    modules = sorted(path.stem for path in ROOT.glob("tests/boards/test_*.py"))
    run_modules("boards", FIRST, only)
    with ProcessPoolExecutor(1) as pool:
        beside = pool.submit(run_beside, "boards", WAITING, only)
        run_modules("boards", [name for name in modules if name not in FIRST + WAITING], only)
        totals.update(beside.result())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="run the tests whose names hold this")
    parser.add_argument("levels", nargs="+", choices=["unit", "program", "guest", "boards"])
    options = parser.parse_args()
    for level in options.levels:
        if level == "unit":
            run_unit(options.only)
        elif level == "boards":
            run_boards(options.only)
        else:
            run_modules(level, ["test_*"], options.only)
    skipped = f", {totals['skipped']} skipped" if totals["skipped"] else ""
    print(f"{totals['passed']} passed, {totals['failed']} failed{skipped}")
    return 1 if totals["failed"] or not totals["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
