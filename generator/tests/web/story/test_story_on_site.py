"""What the site's build does with stories."""

import json

from talkback.media.disc import read_disc
from talkback.story.compiler.files import is_story
from talkback.story.template import new_story
from talkback.web.contents import built_discs
from talkback.web.stories import story_contents


def test_a_teachers_story_goes_on_the_discs_of_both_builds(tmp_path):
    (path := tmp_path / "mine.story").write_text(new_story("MINE"))
    discs = built_discs([path], lambda _: None, samples=False)
    holders = [
        disc["tube"]
        for disc in discs
        for file in read_disc(disc["image"])
        if file.name == "MINE" and is_story(file.data)
    ]
    assert holders == [False, True]


def test_the_samples_are_in_a_file_of_their_own_unless_they_are_left_out():
    for samples, names in ((True, ["BUDDY", "TUESDAY"]), (False, [])):
        contents, files = story_contents(samples, "assets")
        assert [each["name"] for each in json.loads(files[contents["samples"]])] == names
        assert len(json.dumps(contents)) < 5000  # Play waits for this.
