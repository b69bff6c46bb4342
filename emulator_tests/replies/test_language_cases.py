"""The worked examples of more marks, forgiving ears and saying it back, on the BBC."""

from support.language_cases import CASES, PLAYER


def test_every_worked_example_of_the_newer_language(stage):
    said, right = {}, {}
    for title, case in CASES.items():
        stage.cast(case.character)
        stage.talk_to("A", seed=1, player=PLAYER)
        said[title] = [stage.send(line + "\r")[-1].removeprefix("TEST: ") for line in case.typed]
        right[title] = case.replies
    assert said == right
