"""Refuses steps that could lead round for ever, or deeper than the BBC's stack goes."""

from talkback.story import limits
from talkback.story.errors import Errors
from talkback.story.model import (
    Describe,
    ForEach,
    GoTo,
    Look,
    Place,
    Story,
    Thing,
    every_step,
    every_thing,
    walk,
)


def refuse_loops(story: Story, errors: Errors) -> None:
    places: dict[str, Place] = {**story.rooms, **story.topics}
    owners: list[Place | Thing] = [*places.values(), *every_thing(story)]
    for owner in owners:
        for step in walk(owner.steps, waiting=False):
            if isinstance(step, Look | Describe):
                errors.add(step.source, "this could go round for ever here. Put it under a when")
    for loop in every_step(story):
        for step in walk(loop.steps, waiting=False) if isinstance(loop, ForEach) else ():
            if isinstance(step, Look | Describe | GoTo | ForEach):
                errors.add(step.source, "this cannot be done for each thing. Move it to the left")

    depths: dict[str, int] = {}

    def depth_from(name: str, trail: tuple[str, ...]) -> int:
        if name not in depths:
            trail, depth = (*trail, name), 1
            for step in walk(places[name].steps, waiting=False):
                if not isinstance(step, GoTo):
                    continue
                if step.place in trail:
                    way_round = ", ".join((*trail[trail.index(step.place) :], step.place))
                    errors.add(
                        step.source, f"go to could go round for ever: {way_round}. Put one under a when"
                    )
                elif len(trail) >= limits.MAX_GO_TO_CHAIN or (
                    len(trail) + (onward := depth_from(step.place, trail)) > limits.MAX_GO_TO_CHAIN
                ):
                    message = (
                        f"go to leads straight through more than {limits.MAX_GO_TO_CHAIN} rooms or topics"
                    )
                    errors.add(step.source, f"{message}. Put one under a when")
                else:
                    depth = max(depth, 1 + onward)
            depths[name] = depth
        return depths[name]

    for name in places:
        depth_from(name, ())
