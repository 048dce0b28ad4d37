"""Runs levels of tests and ends with one line of totals: python3 -m tests.run LEVEL..."""

import argparse
import os
import re
import subprocess
import sys
import time
import unittest
from collections import Counter

from tests.support.paths import BUILD, ROOT

totals = Counter()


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


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="run the tests whose names hold this")
    parser.add_argument("levels", nargs="+", choices=["unit", "program", "guest", "boards"])
    options = parser.parse_args()
    for level in options.levels:
        if level == "unit":
            run_unit(options.only)
            continue
        loader = unittest.TestLoader()
        loader.testNamePatterns = [f"*{options.only}*"]
        loader.discover(str(ROOT / "tests" / level), top_level_dir=str(ROOT)).run(Result())
    skipped = f", {totals['skipped']} skipped" if totals["skipped"] else ""
    print(f"{totals['passed']} passed, {totals['failed']} failed{skipped}")
    return 1 if totals["failed"] or not totals["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
