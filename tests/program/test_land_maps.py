"""The land theatre on maps unlike its own."""

from tests.support.case import ProgramTest
from tests.support.pictures import png
from tests.support.tiled import PACKER, csv, element, properties

GROUND, ROCK = 1, 2
ENEMIES = ("rifleman rocketeer turret tower mortar bunker mine tank heavy-tank buggy gunboat "
           "gunship garage radar train fortress drum fuel-tank crate prison gate captive").split()


class LandMaps(ProgramTest):
    def play_map(self, size, tile_at, objects, ticks, orientation="isometric", tile=(32, 16)):
        """Objects are (class, column, row, properties)."""
        width, height = tile
        self.write("art/land/tiles.png", png(2 * width, height, lambda x, y: (x, 90, 40, 255)))
        solid = element("object", id=1, x=0, y=0, width=width, height=height)
        tileset = element("tileset", element("image", source="tiles.png"),
                          element("tile", element("objectgroup", solid), id=ROCK - 1),
                          firstgid=1, tilewidth=width, tileheight=height)
        cells = csv(tile_at(column, row) for row in range(size) for column in range(size))
        across = height if orientation == "isometric" else width
        plan = [element("object", properties(**values), element("point"), id=number, type=kind,
                        x=column * across + across // 2, y=row * height + height // 2)
                for number, (kind, column, row, values) in enumerate(objects, 1)]
        self.write("art/land/own.tmx", element(
            "map", properties(theatre="land", title="Own"), tileset,
            element("layer", element("data", cells, encoding="csv")),
            element("objectgroup", *plan), orientation=orientation, width=size, height=size,
            tilewidth=width, tileheight=height))
        self.run_program("art", "-o", "own.pack", program=PACKER)
        return self.play("--pack", "own.pack", "--stage", "own", "--autopilot", "--seed", 1,
                         "--ticks", ticks)

    def test_the_survey_follows_the_jeep_across_a_map_larger_than_itself(self):
        def wall_with_a_gap(column, row):
            return ROCK if column == 60 and not 24 <= row <= 29 else GROUND

        objects = [("start", 6, 14, {}), ("radar", 80, 14, {"goal": "true"})]
        self.assertEqual(self.play_map(300, wall_with_a_gap, objects, 2500)["outcome"], "cleared")

    def test_square_tiles_will_do(self):
        def wall(column, row):
            return ROCK if column == 16 and row < 20 else GROUND

        objects = [("start", 6, 8, {}), ("radar", 32, 8, {"goal": "true"})]
        stats = self.play_map(40, wall, objects, 1500, "orthogonal", (16, 16))
        self.assertEqual(stats["outcome"], "cleared")

    def test_everything_at_once_with_no_paths_inside_solid_rock(self):
        objects = [("start", 4, 4, {})]
        objects += [(kind, n % 5 * 2, n // 5 * 2, {"goal": "true"})
                    for n, kind in enumerate(ENEMIES)]
        stats = self.play_map(9, lambda column, row: ROCK, objects, 600)
        self.assertLess(stats["lives"], 3)
