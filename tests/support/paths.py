import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SKERRY_BUILD") or ROOT / "build")
DATA = ROOT / "tests/data"
SAMPLES = Path(os.environ["SKERRY_SAMPLES"]) if os.environ.get("SKERRY_SAMPLES") else None
