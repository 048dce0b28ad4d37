"""A test case for skerry-img, and BMP files of any kind to feed it."""

import struct
import subprocess

from tests.support.case import ProgramTest
from tests.support.paths import BUILD, ROOT

SOURCES = ROOT / "tools/img/gallery/sources"


def bmp_file(width, height, bits, pixels, header=40, compression=0, masks=(), palette=(),
             space=b""):
    if header == 12:
        info = struct.pack("<IHHHH", 12, width, height, 1, bits)
    else:
        info = struct.pack("<IiiHHI20x", header, width, height, 1, bits, compression)[:header]
    info += struct.pack(f"<{len(masks)}I", *masks)
    info = (info.ljust(56, b"\0") + space if space else info).ljust(header, b"\0")
    info += b"".join(bytes([b, g, r, 0][:3 if header == 12 else 4]) for r, g, b, _ in palette)
    start = 14 + len(info)
    return struct.pack("<2sI4xI", b"BM", start + len(pixels), start) + info + bytes(pixels)


def rgba_bmp(rows):
    return bmp_file(len(rows[0]), -len(rows), 32, [v for row in rows for dot in row for v in dot],
                    header=108, compression=3, masks=(0xff, 0xff00, 0xff0000, 0xff000000))


class ImageTest(ProgramTest):
    program = BUILD / "tests/skerry-img"

    def pipe(self, *arguments, data=b"", status=0):
        done = subprocess.run([self.program, *map(str, arguments)], input=data, cwd=self.folder,
                              env=self.environment, capture_output=True, timeout=300)
        self.errors = done.stderr.decode(errors="replace")
        self.assertEqual(done.returncode, status, self.errors)
        return done.stdout

    def rows(self, *arguments, data=b""):
        """The result, as rows of (red, green, blue, alpha)."""
        file = self.pipe(*arguments, "tga:-", data=data)
        width, height, bits = struct.unpack_from("<HHB", file, 12)
        step = bits // 8
        dots = [(file[at + 2], file[at + 1], file[at], file[at + 3] if step == 4 else 255)
                for at in range(18, 18 + width * height * step, step)]
        return [dots[y * width:(y + 1) * width] for y in range(height)]

    def assert_close(self, rows, expected, tolerance=0):
        """The colour of a pixel that is clear in both does not count."""
        self.assertEqual((len(rows[0]), len(rows)), (len(expected[0]), len(expected)))
        errors = [abs(p - q) for row, other in zip(rows, expected) for a, b in zip(row, other)
                  if a != b and (a[3] or b[3]) for p, q in zip(a, b)]
        self.assertLessEqual(max(errors, default=0), tolerance)
