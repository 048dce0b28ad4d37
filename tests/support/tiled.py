"""Writing Tiled's files, and running Tiled's own programs on them."""

import os
import subprocess
import tempfile
from pathlib import Path
from xml.sax.saxutils import quoteattr

from board.host import tool
from tests.support.paths import BUILD

PACKER = BUILD / "tests/skerry-pack"
FLIP_X, FLIP_Y, FLIP_DIAGONAL = 1 << 31, 1 << 30, 1 << 29


def element(tag, *children, **attributes):
    """A trailing underscore is dropped from a name, as in class_."""
    pairs = "".join(f" {name.rstrip('_')}={quoteattr(str(value))}"
                    for name, value in attributes.items())
    return f"<{tag}{pairs}>{''.join(children)}</{tag}>\n"


def properties(**values):
    return element("properties", *(element("property", name=name, value=value)
                                   for name, value in values.items()))


def csv(ids):
    return ",".join(map(str, ids))


def tiled_environment(home):
    """With no screen, none of the user's settings, and no asking for news or updates."""
    settings = Path(home, ".config/mapeditor.org/tiled.conf")
    settings.parent.mkdir(parents=True)
    settings.write_text("[Install]\nCheckForUpdates=false\nDisplayNews=false\n")
    return {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home),
            "QT_QPA_PLATFORM": "offscreen", "LC_ALL": "C.UTF-8"}


def run_tiled(program, *arguments):
    with tempfile.TemporaryDirectory() as home:
        done = subprocess.run([tool(program), *map(str, arguments)], env=tiled_environment(home),
                              text=True, capture_output=True, timeout=120)
    assert done.returncode == 0, done.stderr


def stage(*objects, theatre="air", more="", tileset=None, layer=None, start=None,
          **attributes):
    """Four by three tiles of tiles.png. Its objects are these, then a start and a finish."""
    tileset = tileset or element("tileset", element("image", source="tiles.png"), firstgid=1,
                                 name="ground", tilewidth=16, tileheight=16)
    layer = layer or element("layer", element("data", csv([1] * 12), encoding="csv"), name="sea")
    ends = (element("object", id=90, type="start", **(start or {})),
            element("object", properties(finish="true"), id=91, type="trigger", width=8, height=8))
    return element("map", properties(theatre=theatre), tileset, layer,
                   element("objectgroup", *objects, *ends), more,
                   **{"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 16,
                      "tileheight": 16, **attributes})
