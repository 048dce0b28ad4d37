"""`skerry-pack play`, as the tutorial gives it."""

import os

from board.host import cache_folder, tool
from tests.support.case import last_json
from tests.support.tutorial import TutorialTest


class FolderPlay(TutorialTest):
    def test_the_tutorial_s_stage_plays_in_a_guest_as_it_does_outside(self):
        for program in ("busybox", "modprobe"):
            tool(program)
        options = " --autopilot --seed 1 --ticks 300 --stats"
        self.environment["XDG_CACHE_HOME"] = str(cache_folder().parent)
        self.environment.update({name: value for name, value in os.environ.items()
                                 if name.lower().endswith("_proxy")})
        outputs = []
        self.follow(play=lambda command: outputs.append(self.shell(command + options)))
        inside = last_json(outputs[0])
        outside = last_json(self.shell("skerry --display memory --pack skerry.pack --stage reef"
                                       + options))
        self.assertEqual((inside["display"], inside["stage"]), ("drm", "reef"))
        self.assertEqual(inside["state_hash"], outside["state_hash"])
