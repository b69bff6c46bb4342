"""Worked examples of more marks, forgiving ears and saying it back, for both engines.

A case is its pairs as "Keyword|Response", then its exchanges as "typed|reply". None turns on chance.
"""

from typing import NamedTuple

from talkback.character.model import Character, Pair

PLAYER = "Kay"

PATTERNS = {
    "gaps in order": (
        ["from * to *|($1) ($2)"],
        ["Go from my house to York, please|(your house) (York)", "to A from B|Starter", "from to B|Starter"],
    ),
    "ELIZA's you * me": (
        ["you * me |Why do I $1 you?"],
        ["I think you really hate me|Why do I really hate you?"],
    ),
    "a gap that ends inside a swap": (["* are |($1) (*)"], ["you are kind to me|(I) (kind to you)"]),
    "a gap may be empty if it is not said": (["a * b |Yes"], ["a b|Yes", "a x y b|Yes", "b a|Starter"]),
    "a gap starts after the word": (["walk* to |($1)"], ["I walked home to tea|(home)"]),
    "a gap at the front": (["* is ill|($1)"], ["Oh. My dog is ill|(your dog)"]),
    "a gap stays in its sentence": (
        ["from * to *|($1) ($2)", "<say * now|($1)"],
        [
            "I am from Leeds. I like to swim|Starter",
            "from Leeds! Go to bed|Starter",
            "from where? I like to know|Starter",
            "I am from Leeds. I went from York to Hull|(York) (Hull)",
            "from St. Ives to 3.5 Acres|(St. Ives) (3.5 Acres)",
            "say no. say yes now|Starter",
        ],
    ),
    "a comma will do for a space": (
        ["=g|thank you/ta", "no thanks|Polite", "<yes #g|($1)", "well^,no|Exact"],
        [
            "No, thanks|Polite",
            "no,thanks|Polite",
            "No. Thanks|Starter",
            "Yes, thank you|(thank me)",
            "well,no|Exact",
        ],
    ),
    "quotation marks and brackets hide no start": (
        ['<"hi|Quoted', "<hello|Start", "say #n|($1)"],
        ['"hello there"|Start', "'hello there'|Start", "(hello)|Start", '"hi"|Quoted', 'say "12"|(12)'],
    ),
    "the last gap is a clause, and the tail a sentence": (
        ["like *|($1) (*)"],
        [
            "I like fish and chips but not peas. Do you?|(fish and chips) (fish and chips but not peas)",
            "like 1,000 ants, really|(1,000 ants) (1,000 ants, really)",
            "like tea and I'm cold|(tea) (tea and you're cold)",
            "like butter butties|(butter butties) (butter butties)",
        ],
    ),
    "starting and filling the line": (
        ["<yes>|Only", "<yes |First", "yes>|Last"],
        [
            "Yes!|Only",
            "yes please|First",
            "oh yes.|Last",
            "yes yes|First",
            "a yes b|Starter",
            "yesterday|Starter",
        ],
    ),
    "a group's word is said back": (
        ["=canine|dog/poodle", "is a #canine a doge|$1 is so doge"],
        ["Is a Poodle a doge?|Poodle is so doge", "Is a cat a doge|Starter", "is a dog not a doge|Starter"],
    ),
    "groups within groups": (
        ["=beast|#canine/cat/#beast", "=canine|dog/poodle", "#beast|($1)"],
        ["a poodle|(poodle)", "a cat and a dog|(cat)", "a cow|Starter"],
    ),
    "a ninth inner group is skipped": (
        ["=all|#x/#x/#x/#x/#x/#x/#x/#a/#b", "=a|ant", "=b|bee", "#all|$1"],
        ["ant|ant", "bee|Starter"],
    ),
    "a later place is tried, eight times": (
        ["=pet|dog", "a #pet|Yes"],
        ["a " * 9 + "dog|Yes", "a " * 10 + "dog|Starter"],
    ),
    "captures count across the parts": (
        ["=c|red/blue", "#n&#c/no *|$2 $1"],
        ["red 5|red 5", "7 no way|way 7"],
    ),
    "either topic": (
        ["go|@b Gone", "@a @b x|In", "@a @start y|Start"],
        ["x|Starter", "y|Start", "go|Gone", "x|In"],
    ),
    "a mark as text": (
        ["^*/a^/b|5^*3 ^$5 ^^ ^>^&", "50% off|50% off"],
        ["2*2|5*3 $5 ^ >&", "a/b|5*3 $5 ^ >&", "50% off|50% off"],
    ),
}

NUMBERS = {
    "set, change, say and compare": (
        ["%score>1 x|Won %score=0", "x|%score+1 It is %score.", "y|%score"],
        ["y|0", "x|It is 1.", "x|It is 2.", "x|Won", "y|0"],
    ),
    "comparing two numbers": (
        ["#n|%n=$1 %top=-3 &", "%n<%top|Less", "%n=-3|Same", "%n>%top|More"],
        ["-4|Less", "-03|Same", "2|More", "40000|Starter"],
    ),
    "the four sums": (
        ["#n+#n|%a=$1+$2 %a", "#n -#n|%a=$1-$2 %a", "#n x#n|%a=$1*$2 %a", "#n^/#n|%a=$1/$2 %a"],
        ["2+3|5", "5-8|-3", "5 - -8|13", "12x12|144", "-7 / 2|-3", "32766 + 1|32767", "-181 x 181|-32761"],
    ),
    "a sum goes from left to right": (["x|%a=2+3*4-1/2 %a"], ["x|9"]),
    "a sum that fails changes nothing": (
        ["#n by #n|%a=$1/$2*2 &", "+oops|Oops %a -oops", "@any|%a"],
        [
            "8 by 2|8",
            "1 by 0|Oops 8",
            "16384 by 1|Oops 8",
            "32768 by 9|Oops 8",
            "-16384 by 1|Oops 8",
            "0 by 5|0",
        ],
    ),
    "a group's word counts as its place": (
        ["=num|#n/one/two/#more", "=more|three", "#num pies|%a=$1*10 %a"],
        ["two pies|20", "three pies|30", "7 pies|70"],
    ),
    "a number is not heard inside a word": (["#n|($1)"], ["r2d2|Starter", "pay £15 now|(15)", "5th|(5)"]),
    "thousands": (
        ["add *|%a=$1+1 %a", "#n|%a=$1*2 Got $1 %a"],
        [
            "1,000 marbles|Got 1000 2000",
            "-12,345.|Got -12345 -24690",
            "7, 100|Got 7 14",
            "add 1,000 ants|1001",
        ],
    ),
    "part of a number is no number": (
        ["=num|#n/two", "#n.#n kg|($1) ($2)", "8 |Eight", "#num|Got $1"],
        [
            "1.5 metres|Starter",
            "£1.50|Starter",
            ".5|Starter",
            "1/2|Starter",
            "at 3:30|Starter",
            "8.5|Starter",
            "1,5|Starter",
            "1.5 or 2.|Got 2",
            "No.5|Got 5",
            "1.5 kg|(1) (5)",
        ],
    ),
    "a comma ends a sum's own figures": (["x|%a=5,100 %a"], ["x|,100 5"]),
    "later, once": (
        ["my * is ill|%ill=$1 Oh dear", "@any|Is your $ill better? -ill"],
        ["hm|Starter", "my dog is ill|Oh dear", "hm|Is your dog better?", "hm|Starter"],
    ),
    "notes and memories share their names": (
        ["a |=n=* Ok", "b|=n+1 $n", "c|%copy=$n %copy"],
        ["c|Starter", "a 5 pies|Ok", "c|5 pies", "b|6"],
    ),
    "more than eight are held": (["x|%a=1%b=1%c=1%d=1%e=1%f=1%g=1%h=1%i=9 %i"], ["x|9"]),
}

PASSING = {
    "only the first > counts": (["<b c>|Both", "a|>b >c"], ["a|Both"]),
    "a reply that is already too long takes no more": (
        ["@end|ok", "say *|* * * @end >"],
        [f"say {'a' * 60}|{'a' * 60} {'a' * 60}"],
    ),
    "a part of the line": (
        ["please *|Very well. >*", "help me|Helped", "help you|Swapped"],
        ["please help me|Very well. Helped", "please|Starter", "please hop|Very well. Starter"],
    ),
    "the same line, in another topic": (
        ["@start shop|@shop >", "@shop buy |Sold *"],
        ["shop: buy jam|Sold jam"],
    ),
    "a line made up": (["#n+#n+#n|%a=$1+$2 >%a + $3", "#n+#n|%a=$1+$2 %a"], ["1+2+3|6"]),
    "it ends after eight": (["x|%n+1 %n >", "x |Done"], ["x|1 2 3 4 5 6 7 8 Done"]),
}

# These are tried as plain pairs too.
EARS = {
    "chat spellings": (["what do you mean|Yes"], ["wat do u mean|Yes", "so|Starter", "WOT DO U MEAN?|Yes"]),
    "apostrophes": (
        ["I'm tall|Tall", "don't know|Shrug"],
        ["im tall|Tall", "i dunno|Shrug", "im tall|Tall", "dont know|Shrug"],
    ),
    "plurals": (
        ["cat |Cat", "fox |Fox", "puppy |Puppy", "hat |Hat", "hi |Hi"],
        ["his hates|Starter", "cats|Cat", "foxes|Fox", "puppies|Puppy"],
    ),
    "one slip in a long word": (
        ["friend |Friend", "my teacher|Teacher", "horse|Horse"],
        [
            "hosre priend firned|Starter",
            "freind|Friend",
            "my techer|Teacher",
            "frieend|Friend",
            "my teecher|Teacher",
            "freinds|Friend",
        ],
    ),
    "an exact word beats a slip": (["string|String", "strong|Strong"], ["strong|Strong"]),
    "a slip does not make another word": (
        [f"{word}|Heard" for word in ("scared", "boring", "cancer", "lonely", "better", "things", "living")],
        [
            f"{line}|Starter"
            for line in (
                "I scored",
                "we shared",
                "bring a hat",
                "cancel it",
                "lovely",
                "battery",
                "thing",
                "loving",
            )
        ],
    ),
    "each kind of slip": (
        [f"{word}|{word}" for word in ("birthday", "football", "because", "scared", "frighten", "sister")],
        [
            "brithday|birthday",
            "footbal|football",
            "becaus|because",
            "scard|scared",
            "frigtened|frighten",
            "sistor|sister",
            "birtsday|birthday",
            "scarred|scared",
        ],
    ),
}

SCRIPTED_EARS = {
    "the tail is respelt": (["think |(*)"], ["i think u r nice cos im|(I am nice because you're)"]),
    "a slip beats a catch-all": (
        ["=g|dragon", "@any|Hm. &", "#g|Dragon", ">@any|Any"],
        ["dragin|Hm. Dragon", "x|Hm. Any"],
    ),
    "pairs passed before a remark stay passed": (["+x b|Early", "a|+x &", "@any|Late"], ["a b|Late"]),
    "a group's plural is said back": (["=pet|cat/puppy", "#pet|($1)"], ["two puppies|(puppies)"]),
}

# What follows "I feel", and how a scripted character says it back.
TAILS = {
    "I wasn't heard": "you weren't heard",
    "I was not heard": "you were not heard",
    "you aren't listening": "I'm not listening",
    "you weren't listening": "I wasn't listening",
    "why wasn't I picked": "why weren't you picked",
    "why was I picked": "why were you picked",
    "why weren't you there": "why wasn't I there",
    "I miss you every day": "you miss me every day",
    "mum missed you badly": "mum missed me badly",
    "lost without you talking": "lost without me talking",
    "I owe you lots": "you owe me lots",
    "the games you play are dull": "the games I play are dull",
    "tired at 7 am": "tired at 7 am",
    "at seven AM I am tired": "at seven AM you are tired",
    "at 7 I am tired": "at 7 you are tired",
    "'my life' is dull": "'your life' is dull",
    "like 'I love you' is soppy": "like 'you love me' is soppy",
    "like \"my life\" is 'mine'": "like \"your life\" is 'yours'",
    "Mr. Smith knows me. So there": "Mr. Smith knows you",
    "dr. Who and MRS. Lee are odd": "dr. Who and MRS. Lee are odd",
    "like the last. Yes": "like the last",
}


class Case(NamedTuple):
    character: Character
    typed: list[str]
    replies: list[str]


def _cases(kind, table, **switches):
    for name, (pairs, exchanges) in table.items():
        character = Character("TEST", ["Starter"], [Pair(*pair.split("|")) for pair in pairs], **switches)
        typed, replies = zip(*(exchange.split("|") for exchange in exchanges), strict=True)
        yield f"{kind}: {name}", Case(character, list(typed), list(replies))


_SAYING_IT_BACK = {"every kind": (["I feel |*"], [f"I feel {heard}|{tail}" for heard, tail in TAILS.items()])}
CASES = dict(
    [
        *_cases("patterns", PATTERNS, scripted=True, more_marks=True),
        *_cases("numbers", NUMBERS, scripted=True, more_marks=True),
        *_cases("passing", PASSING, scripted=True, more_marks=True),
        *_cases("plain ears", EARS, forgiving=True),
        *_cases("ears", EARS, scripted=True, forgiving=True),
        *_cases("ears", SCRIPTED_EARS, scripted=True, more_marks=True, forgiving=True),
        *_cases("tails", _SAYING_IT_BACK, scripted=True),
        *_cases(
            "booklet", {"a comma is no space": (["no thanks|Yes"], ["no, thanks|Starter"])}, forgiving=True
        ),
        *_cases(
            "version 1",
            {"new marks are text": (["<a ^%b|*1 < $5 %c > ^"], ["<a ^%b x|x1 < $5 %c > ^"])},
            scripted=True,
        ),
    ]
)
