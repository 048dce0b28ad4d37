"""Times the image operations and prints a table: python3 -m tests.img.bench BUILD

Times are processor times on one thread. The two sides of a row take turns, and the row gives the
median of each and of their ratios. A row with a target says whether it was met."""

import ctypes
import os
import subprocess
import sys
import tempfile
import time
from statistics import median

import cv2
import numpy as np

from tests.img.case import SOURCES

BUILD = sys.argv[1]
FULL, TENFOLD = (1920, 1080), (6000, 3456)
EDGE = cv2.BORDER_REPLICATE
ERODE, BILINEAR, AREA, EDGES, BLEND = 0, 1, 2, 4, 7
library = ctypes.CDLL(f"{BUILD}/bench-img/image.so")
failure = ctypes.create_string_buffer(4096)


class Picture(ctypes.Structure):
    _fields_ = [("width", ctypes.c_int), ("height", ctypes.c_int), ("pixels", ctypes.c_void_p)]


def photograph(size):
    """The gallery's picture, enlarged, with grain."""
    picture = cv2.resize(cv2.imread(str(SOURCES / "day.png")), size)
    return cv2.add(picture, np.random.default_rng(1).integers(0, 16, picture.shape, np.uint8))


def view(rgba):
    return ctypes.byref(Picture(rgba.shape[1], rgba.shape[0], rgba.ctypes.data))


def timed(function):
    start = time.thread_time()
    function()
    return [(time.thread_time() - start) * 1000]


def ours(rgba, name, *arguments):
    """One call into src/image, on a fresh copy of the picture."""
    def run():
        copy = ctypes.byref(Picture())
        library.picture_copy(copy, view(rgba), failure)
        result = timed(lambda: getattr(library, name)(copy, *arguments))
        library.picture_free(copy)
        assert not failure.value, failure.value
        return result
    return run


def process(*command):
    def run():
        figures = subprocess.check_output([f"{BUILD}/bench-img/measure", *command]).split()
        return [int(figures[0]) / 1000, int(figures[1]) / 1024]
    return run


def compare(case, against, first, second, rounds, targets=(None,)):
    """A target is the most that first / second may be."""
    pairs = [(first(), second()) for _ in range(rounds)]
    for index, (unit, target) in enumerate(zip(("ms", "MiB"), targets)):
        figures = [(a[index], b[index]) for a, b in pairs]
        ratio = median(a / b for a, b in figures)
        verdict = f"<= {target:.2f}\t{'met' if ratio <= target else 'MISSED'}" if target else "\t"
        print(case, against, unit, *(f"{median(side):.1f}" for side in zip(*figures)),
              f"{ratio:.2f}", verdict, sep="\t", flush=True)


def against_imagemagick(folder):
    files = f"{folder}/full.bmp", f"{folder}/out.bmp"
    for operation, option in [("blur:1", "-blur 0x1"), ("erode:1", "-morphology Erode Square:1"),
                              ("resize:1152x648", "-filter Triangle -resize 1152x648")]:
        compare(operation, "ImageMagick",
                process(f"{BUILD}/skerry-img", files[0], operation, files[1]),
                process("convert", files[0], *option.split(), f"BMP3:{files[1]}"),
                9, (1 / 3, 1 / 2))


def against_opencv(rgb, rgba):
    double, end = ctypes.c_double, (None, failure)
    other, other_rgba = rgb[::-1].copy(), rgba[::-1].copy()
    turn = cv2.getRotationMatrix2D((959.5, 539.5), -30, 1)

    def edges():
        slopes = [cv2.Sobel(rgb, cv2.CV_32F, dx, 1 - dx, borderType=EDGE) for dx in (0, 1)]
        return cv2.convertScaleAbs(cv2.magnitude(*slopes))

    def spectrum():
        gray = np.float32(cv2.cvtColor(rgb, cv2.COLOR_BGR2GRAY))
        sizes = cv2.magnitude(*cv2.split(cv2.dft(gray, flags=cv2.DFT_COMPLEX_OUTPUT)))
        return cv2.normalize(np.fft.fftshift(cv2.log(sizes + 1)), None, 0, 255, cv2.NORM_MINMAX, 0)

    for case, call, peer in [
        ("gray", ["point_gray"], lambda: cv2.cvtColor(rgb, cv2.COLOR_BGR2GRAY)),
        ("blend", ["arithmetic_combine", view(other_rgba), BLEND, ctypes.c_float(0.3), failure],
         lambda: cv2.addWeighted(rgb, 0.7, other, 0.3, 0)),
        ("blur:1", ["filter_blur", double(1), *end],
         lambda: cv2.GaussianBlur(rgb, (0, 0), 1, borderType=EDGE)),
        ("box:15", ["filter_box", 15, *end], lambda: cv2.blur(rgb, (31, 31), borderType=EDGE)),
        ("edges", ["filter_sobel", EDGES, *end], edges),
        ("median:1", ["filter_median", 1, *end], lambda: cv2.medianBlur(rgb, 3)),
        ("erode:1", ["morphology_apply", ERODE, 1, *end], lambda: cv2.erode(rgb, None)),
        ("erode:32", ["morphology_apply", ERODE, 32, *end],
         lambda: cv2.erode(rgb, None, iterations=32)),
        ("resize 60%", ["geometry_resize", 1152, 648, BILINEAR, *end],
         lambda: cv2.resize(rgb, (1152, 648))),
        ("resize 60%, area", ["geometry_resize", 1152, 648, AREA, *end],
         lambda: cv2.resize(rgb, (1152, 648), interpolation=cv2.INTER_AREA)),
        ("rotate:30", ["geometry_rotate", double(30), 0, *end],
         lambda: cv2.warpAffine(rgb, turn, FULL, borderMode=EDGE)),
        ("fft", ["frequency_spectrum", *end], spectrum),
    ]:
        compare(case, "OpenCV", ours(rgba, *call), lambda: timed(peer), 7)
    counts = ctypes.create_string_buffer(4096)
    compare("histogram", "OpenCV",
            lambda: timed(lambda: library.statistics_histogram(counts, view(rgba))),
            lambda: timed(lambda: [cv2.calcHist([rgb], [channel], None, [256], [0, 256])
                                   for channel in range(3)]), 7)


def across_radii(rgba):
    for name, call in ("box", ["filter_box"]), ("erode", ["morphology_apply", ERODE]):
        for radius in 32, 128, 512:
            compare(f"{name}:{radius}", f"{name}:8", ours(rgba, *call, radius, None, failure),
                    ours(rgba, *call, 8, None, failure), 9, [1.3])


def across_sizes(folder):
    """Ten times the pixels may cost ten times as much, or 11.6 for n log n, and 30% for caches."""
    for operation in ["equalize", "blur:1", "box:15", "median:1", "erode:8", "resize", "rotate:30",
                      "quantize:16,dither", "fft"]:
        runs = [process(f"{BUILD}/skerry-img", f"{folder}/{name}.bmp",
                        operation.replace("resize", f"resize:{width * 3 // 5}x{height * 3 // 5}"),
                        f"bmp:{os.devnull}")
                for name, (width, height) in (("tenfold", TENFOLD), ("full", FULL))]
        compare(f"{operation}, 10x the pixels", "1920x1080", *runs, 3,
                (1.3 * (11.6 if operation == "fft" else 10), 10))


def main():
    cv2.setNumThreads(1)
    os.environ["MAGICK_THREAD_LIMIT"] = os.environ["OMP_NUM_THREADS"] = "1"
    rgb = photograph(FULL)
    rgba = cv2.cvtColor(rgb, cv2.COLOR_BGR2RGBA)
    print("case", "against", "unit", "ours", "theirs", "ratio", "target", "verdict", sep="\t")
    with tempfile.TemporaryDirectory(prefix="skerry-bench-") as folder:
        cv2.imwrite(f"{folder}/full.bmp", rgb)
        against_imagemagick(folder)
        against_opencv(rgb, rgba)
        across_radii(rgba)
        cv2.imwrite(f"{folder}/tenfold.bmp", photograph(TENFOLD))
        across_sizes(folder)


if __name__ == "__main__":
    main()
