"""Texts, sums and tests."""

from lark import ParseTree, Token, Tree

from talkback.character.limits import MAX_NUMBER
from talkback.host.errors import TalkbackError
from talkback.story import limits
from talkback.story.model import (
    CARRIED,
    HERE,
    IT,
    At,
    Comparison,
    Dice,
    Heard,
    Insert,
    ItIs,
    Joined,
    Located,
    Named,
    Not,
    Operation,
    Phrase,
    Sum,
    Test,
    Text,
)
from talkback.story.resolver.groups import Groups
from talkback.story.resolver.names import Names, branch, name_of


class Values:
    """For the steps of one `when`, whose phrases these are, or for steps that are under none."""

    def __init__(self, names: Names, groups: Groups, phrases: list[Phrase] | None = None) -> None:
        self._names = names
        self._groups = groups
        self._phrases = phrases
        self.needs: dict[Heard, None] = {}  # In the order of their use.

    def text(self, tree: ParseTree) -> Text:
        return tuple(
            self._insert(child) if isinstance(child, Tree) else "{" if child == "{{" else str(child)
            for child in tree.children
        )

    def test(self, tree: ParseTree) -> Test:
        _at_most(limits.MAX_TESTS, tree, ("either", "both", "not_"), "uses of and, or and not")
        match tree.data:
            case "either" | "both":
                left, right = self.test(branch(tree, 0)), self.test(branch(tree, 1))
                return Joined("or" if tree.data == "either" else "and", left, right)
            case "not_":
                return Not(self.test(branch(tree, 0)))
            case "comparison":
                return Comparison(str(tree.children[1]), self.sum(branch(tree, 0)), self.sum(branch(tree, 2)))
            case "carrying":
                return Located(self._thing(tree), CARRIED)
            case "located":
                return Located(self._thing(tree), self._names.place(name_of(branch(tree, 1)), "room"))
            case "at":
                return At(self._names.place(name_of(branch(tree, 0))))
            case "is_":
                return self._is(name_of(branch(tree, 0)), name_of(branch(tree, 1)))
            case "name":
                named = Named("it") if name_of(tree) == IT else self._names.variable(name_of(tree))
                return Not(Comparison("=", named, 0)) if named.kind == "number" else named
        raise TalkbackError("a sum is not a test. Compare it with something, as in: if score + 1 > 5")

    def sum(self, tree: ParseTree) -> Sum:
        _at_most(limits.MAX_SIGNS, tree, ("operation", "negative"), "signs in one sum")
        match tree.data:
            case "constant":
                return _number(tree, 0, MAX_NUMBER)
            case "dice":
                return Dice(_number(tree, 1, limits.MAX_DICE))
            case "heard":
                return self._heard(tree)
            case "name":
                return self._names.value(name_of(tree), "number")
            case "negative":
                return Operation("-", 0, self.sum(branch(tree, 1)))
            case "operation":
                return Operation(str(tree.children[1]), self.sum(branch(tree, 0)), self.sum(branch(tree, 2)))
        raise TalkbackError("a test cannot be part of a sum. Put it in an if line of its own")

    def _thing(self, tree: ParseTree) -> str:
        return self._names.thing(name_of(branch(tree, 0)))

    def _is(self, left: str, right: str) -> Test:
        if right == "here":
            return Located(self._names.thing(left), HERE)
        if left != IT or right == IT:
            raise TalkbackError(
                "is can be used like this: key is here, key is in hall, it is key, it is fixed"
            )
        return ItIs(None if right == "fixed" else self._names.thing(right))

    def _insert(self, tree: ParseTree) -> Insert:
        first, ways = branch(tree, 0), {way.data for way in tree.children[1:] if isinstance(way, Tree)}
        what: Heard | Named
        if first.data == "heard":
            what = self._heard(first)
        elif (name := name_of(first)) in ("you", IT):
            what = Named("you" if name == "you" else "it")
        else:
            what = self._names.value(name, "memory", "number")
        return Insert(what, "as_typed" not in ways, "in_capitals" in ways)

    def _heard(self, tree: ParseTree) -> Heard:
        number, column = _number(tree, 1, 9), str(tree.children[1] or "").lower()
        if self._phrases is None:
            raise TalkbackError(
                f"{{{number}}} has nothing to say back here. Use it under a when, or remember it"
            )
        for phrase in self._phrases:
            if number > len(phrase.captures):
                raise TalkbackError(
                    f"the phrase {phrase.written} has no gap or group for {{{number}}}. Put a * in it"
                )
            if column:
                self._groups.check_column(phrase.captures[number - 1], column)
        self.needs[Heard(number, column)] = None
        return Heard(number, column)


def _number(tree: ParseTree, least: int, most: int) -> int:
    digits = tree.children[0]
    assert isinstance(digits, Token)
    if len(digits) > 9 or not least <= int(digits) <= most:
        raise TalkbackError(f"the number here must be from {least} to {most:,}")
    return int(digits)


def _at_most(most: int, tree: ParseTree, kinds: tuple[str, ...], what: str) -> None:
    if sum(each.data in kinds for each in tree.iter_subtrees()) > most:
        raise TalkbackError(f"there can be at most {most} {what}. Split it over two lines")
