"""`skerry-pack render` against Tiled's tmxrasterizer, on a map for each feature."""

import random
import re
import subprocess

from tests.support.case import ProgramTest
from tests.support.paths import BUILD, ROOT, SAMPLES
from tests.support.pictures import png
from tests.support.tiled import (FLIP_DIAGONAL, FLIP_X, FLIP_Y, PACKER, csv, element, run_tiled)

# RGB565 is up to 7 levels off. Each translucent pixel that is laid on top may add another step.
STEP = 8
COLUMNS, ROWS = 6, 5
STAGGERS = [{"orientation": "staggered", "staggeraxis": axis, "staggerindex": index}
            for axis in "xy" for index in ("odd", "even")]


class MapPictures(ProgramTest):
    program = PACKER

    def setUp(self):
        super().setUp()
        self.random = random.Random(1)

    def image(self, name, width, height, alphas=(0, 255, 255), **attributes):
        """Noise, so that a tile which is one pixel out, or flipped wrongly, shows."""
        def dot(x, y):
            colour = (255, 0, 255) if self.random.random() < 0.1 else self.random.randbytes(3)
            return (*colour, self.random.choice(alphas))

        self.write(name, png(width, height, dot))
        return element("image", source=name, width=width, height=height, **attributes)

    def tileset(self, width=16, height=16, *children, first=1, alphas=(0, 255, 255), **attributes):
        """Four tiles."""
        image = self.image(f"tiles-{first}.png", 2 * width, 2 * height, alphas)
        return element("tileset", image, *children, firstgid=first, name=f"set {first}",
                       tilewidth=width, tileheight=height, **attributes)

    def ids(self, count, choices=range(5), flips=False):
        def flip():
            return sum(bit for bit in (FLIP_X, FLIP_Y, FLIP_DIAGONAL) if self.random.random() < 0.5)

        ids = self.random.choices(choices, k=count)
        return csv(id | flip() if flips and id else id for id in ids)

    def layer(self, choices=range(5), flips=False, size=(COLUMNS, ROWS), **attributes):
        data = element("data", self.ids(size[0] * size[1], choices, flips), encoding="csv")
        return element("layer", data, width=size[0], height=size[1], **attributes)

    def chunks(self, *places, side=16, choices=range(5)):
        chunks = (element("chunk", self.ids(side * side, choices), x=x, y=y, width=side,
                          height=side) for x, y in places)
        return element("layer", element("data", *chunks, encoding="csv"), width=COLUMNS,
                       height=ROWS)

    def check(self, *children, blends=0, **attributes):
        attributes = {"orientation": "orthogonal", "width": COLUMNS, "height": ROWS,
                      "tilewidth": 16, "tileheight": 16, **attributes}
        with self.subTest(**attributes):
            self.compare(self.write("map.tmx", element("map", *children, **attributes)), blends)

    def compare(self, path, blends=0):
        object_layers = re.findall(r'<objectgroup[^>]* name="([^"]*)"', path.read_text())
        run_tiled("tmxrasterizer", "--no-smoothing",
                  *(word for name in object_layers for word in ("--hide-layer", name)),
                  path, self.folder / "tiled.png")
        self.run_program("render", path, "ours.png")
        worst, lit = map(int, subprocess.check_output(
            [BUILD / "tests/picture-distance", "tiled.png", "ours.png"], cwd=self.folder).split())
        self.assertLess(worst, STEP * (1 + blends))
        self.assertGreater(lit, 100)

    def test_tiled_s_own_examples(self):
        if not SAMPLES or not (SAMPLES / "tiled").is_dir():
            self.skipTest("SAMPLES has no folder of Tiled's examples")
        self.program = BUILD / "skerry-pack"
        for name, blends in [("desert", 0), ("sewers", 1), ("sewer_automap/sewers", 0),
                             ("orthogonal-outside", 0), ("isometric_grass_and_water", 2),
                             ("isometric_staggered_grass_and_water", 2)]:
            with self.subTest(name):
                self.compare(SAMPLES / f"tiled/{name}.tmx", blends)

    def test_a_shipped_map_of_each_theatre(self):
        self.program = BUILD / "skerry-pack"
        for theatre in ("sea", "air", "land"):
            with self.subTest(theatre):
                self.compare(ROOT / f"assets/{theatre}/{theatre}-1.tmx", blends=2)

    def test_margin_spacing_colour_key_and_several_tilesets(self):
        image = self.image("keyed.png", 3 + 16 + 2 + 16 + 5, 3 + 16 + 2 + 16, [255], trans="ff00ff")
        self.write("own.tsx", element("tileset", image, tilewidth=16, tileheight=16, margin=3,
                                      spacing=2))
        self.check(self.tileset(), element("tileset", firstgid=20, source="own.tsx"),
                   self.layer(), self.layer([0, 2, 20, 21, 22, 23], flips=True))

    def test_oversized_offset_and_flipped_tiles_in_each_render_order(self):
        for order in ("right-down", "right-up", "left-down", "left-up"):
            self.check(self.tileset(26, 40, element("tileoffset", x=-5, y=7)),
                       self.tileset(8, 6, first=5), self.layer(range(9), flips=True),
                       renderorder=order)

    def test_an_image_collection(self):
        tiles = [element("tile", self.image(f"{id}.png", width, height), id=id)
                 for id, width, height in [(0, 16, 16), (3, 40, 22), (90, 7, 33)]]
        self.check(element("tileset", *tiles, firstgid=1, tilewidth=40, tileheight=33, columns=0),
                   self.layer([0, 0, 1, 4, 91], flips=True))

    def test_an_animation_starts_at_its_first_frame(self):
        frames = [element("frame", tileid=id, duration=100) for id in (2, 1)]
        self.check(self.tileset(16, 16, element("tile", element("animation", *frames), id=0)),
                   self.layer(flips=True))

    def test_isometric_and_staggered_grids(self):
        for shape in [{"orientation": "isometric"}, *STAGGERS]:
            self.check(self.tileset(20, 26, element("tileoffset", x=2, y=3)),
                       self.layer(flips=True), tilewidth=20, tileheight=10, **shape)

    def test_infinite_maps(self):
        picture = element("imagelayer", self.image("picture.png", 50, 40), offsetx=9, offsety=5)
        for shape in [{}, {"orientation": "isometric"}, STAGGERS[1], STAGGERS[2]]:
            self.check(self.tileset(12, 12), self.chunks((-16, -32), (16, 0)),
                       self.chunks((64, 64), choices=[0]), self.chunks((8, -8), side=8), picture,
                       infinite=1, tilewidth=12, tileheight=6, **shape)

    def test_groups_offsets_visibility_and_parallax(self):
        inner = element("group", self.layer(offsetx=3), self.layer(visible=0, offsety=30),
                        offsetx=-11, offsety=4, parallaxx=0.5)
        self.check(self.tileset(), self.layer(parallaxy=2), element("group", inner, offsety=-9),
                   element("group", self.layer(), visible=0),
                   element("objectgroup", name="things", offsetx=21), parallaxoriginx=40)

    def test_opacity_and_soft_edges(self):
        self.check(self.tileset(), self.layer(),
                   element("group", self.layer(opacity=0.8), opacity=0.5), blends=1)
        self.check(self.tileset(), self.tileset(first=5, alphas=range(256)), self.layer(),
                   self.layer(range(5, 9)), blends=1)

    def test_image_layers(self):
        for attributes in [{}, {"repeatx": 1}, {"repeaty": 1}, {"repeatx": 1, "repeaty": 1}]:
            picture = self.image("picture.png", 45, 37, trans="ff00ff")
            self.check(self.tileset(), self.layer(), element("imagelayer"),
                       element("imagelayer", picture, offsetx=13, offsety=-6, **attributes))

    def test_packed_layers(self):
        """Sparse, with few different tiles, and with more than a palette holds."""
        many = element("tileset", self.image("many.png", 80, 80), firstgid=1, tilewidth=4,
                       tileheight=4)
        size = (50, 45)
        self.check(many, self.layer([7] * 20 + [0, 1, 2], size=size),
                   self.layer([0] * 900 + list(range(400)), size=size),
                   width=size[0], height=size[1], tilewidth=4, tileheight=4)
