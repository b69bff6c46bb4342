"""A story's rooms and topics, and the ways between them. The page lays them out."""

from collections.abc import Iterable
from typing import Any

from talkback.story.model import GoTo, Place, Room, Steps, Story, Thing, Topic, walk


def map_of(story: Story) -> dict[str, Any]:
    """A way has no direction if it is a `go to`, and is not sure if something must happen first."""
    starts = _destinations([story.start])
    places: list[Place] = [*story.rooms.values(), *story.topics.values()]
    return {
        "places": [
            {
                "name": place.name,
                "kind": "room" if isinstance(place, Room) else "topic",
                "isStart": place.name in starts,
                "has": _contents(place, story),
            }
            for place in places
        ],
        "ways": [way for place in places for way in _ways_from(place, story) if way["to"] != place.name],
    }


def _things_in(place: Place, story: Story) -> list[Thing]:
    return [thing for thing in story.things.values() if thing.start == place.name]


def _contents(place: Place, story: Story) -> list[str]:
    if isinstance(place, Topic):
        return [phrase.written for phrase in place.about]
    return [thing.names[0] for thing in _things_in(place, story)]


def _ways_from(place: Place, story: Story) -> list[dict[str, Any]]:
    exits, scenery = (place.exits, place.scenery) if isinstance(place, Room) else ((), ())
    owners: list[Place | Thing] = [
        place,
        *scenery,
        *(each for each in _things_in(place, story) if each.fixed),
    ]
    blocks = [block for owner in owners for block in (owner.steps, *(when.steps for when in owner.whens))]
    ways = [(each.room, each.direction, not each.test) for each in exits]
    ways += [(name, "", False) for name in _destinations([*blocks, place.otherwise])]
    return [{"from": place.name, "to": to, "direction": way, "isSure": sure} for to, way, sure in ways]


def _destinations(blocks: Iterable[Steps]) -> list[str]:
    return [*dict.fromkeys(step.place for block in blocks for step in walk(block) if isinstance(step, GoTo))]
