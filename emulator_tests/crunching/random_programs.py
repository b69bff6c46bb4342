"""Seeded programs full of the things that crunching rewrites, each with a few ways of noticing that."""

import random
import re

from crunching.random_routines import CONSTANTS, Routine

_ROUTINES = 3
_LABEL_USE = re.compile(r"(?<=[A-Z,] )\.([a-z]+)")

# Lines for the main program. A # in them stands for a random number from 2 to 9.
HAZARDS = {
    "sign after TAB": ["side = #", "PRINT TAB(#)-(side^2); SPC(#)-(side^2)"],
    "name in DATA": ["size = #", "RESTORE .sums", "READ got", "PRINT got", ".sums", "DATA size*#"],
    "unset counter": ["hits% = hits% + #", "PRINT hits%"],
    "other programs' residents": ["lives% = #", "PRINT lives%"],
    "ERL": [
        *("ON ERROR PRINT ERL : GOTO .recovered", "nought = 0", "part = 1 / #", "part = # / nought"),
        *(".recovered", "ON ERROR OFF"),
    ],
    "name in a soft key": ["speed = #", "*KEY 0 PRINT speed|M"],
    "key with a variable of its own": ["kept = #", "*KEY 0 G=1:H=1:I=1:J=1:K=1:PRINT kept, real|M"],
    "backslash in a REM": ["PRINT # : REM a\\", "PRINT #"],
    "REM in DATA": [
        *("RESTORE .words", "READ one$, two$", "PRINT one$; two$", ".words", "DATA a:REM b,#"),
        "*KEY 1 PRINT #:REM x|M",
    ],
    "INPUT with two prompts": ["*FX138,0,48", "*FX138,0,13"] * 2
    + ['INPUT "A" left "B" right : PRINT left + right'],
    "numbers in DATA": ["RESTORE .more", "READ a, b%, c", "PRINT a, b%, c", ".more", "DATA 0.#0 , &0#,6553#"],
    "EVAL": ["width = #", 'PRINT EVAL("width * FNasked")'],
    "computed jump": ["RESTORE (5000 + #)", "READ pick", "PRINT pick", "GOSUB (5020 + (pick AND 1))"],
    "assembler": [
        *("DIM code% 30", "FOR pass% = 0 TO 2 STEP 2", "P% = code% : [OPT pass%", "LDX #(# + 1) \\ a count"),
        *(".again LDA #ten * 6 : ORA #1 : ASL A : LSR A", "JSR &FFEE : DEX : BNE again", "RTS : ]"),
        *("NEXT", "CALL code% : PRINT"),
    ],
    "keywords touching": ["FORcount%=1TO#STEP1:P.;count%;:N.count%:P.", "IFcount%>4THENP.CHR$65ELSEV.66,67"],
    "ON": [
        *("ON # MOD 2 + 1 GOSUB .odd, .even", "ON # MOD 3 GOTO .past, .past ELSE PRINT #", "GOTO .past"),
        *(".odd", 'PRINT "odd";', ".even", "PRINT", "RETURN", ".past", "PRINT #"),
    ],
    "jump out of a loop": [
        *("FOR outer% = 1 TO 2", "FOR inner% = 1 TO 9", "IF inner% = # THEN GOTO .out", "NEXT inner%"),
        *(".out", "PRINT ;inner%;", "NEXT outer%"),
    ],
}
# These mean the same in a listing and in a file with no directive.
PLAIN_HAZARDS = {
    "braces": ['PRINT "{{#}} {crunched} {"'],
    "ends of DATA": [
        *("RESTORE .ends", "READ one$, two$, three$", 'PRINT one$; "."; two$; "."; three$; "."'),
        *(".ends", "DATA /#\\", "DATA {{a : REM b", "DATA c  "),
    ],
    "hex sign before a string": ['PRINT ~"' + "ab" * 9 + '"; 1#'],
}
# Only a listing can have these.
LISTING_HAZARDS = {
    "jump in an unreadable line": [
        *("side = #", 'IF side THEN GOSUB .shown ELSE PRIMT "x"', "GOTO .beyond", 'PRINT "wrong"'),
        *(".shown", "PRINT side : RETURN", ".beyond"),
    ],
    "names in an unreadable line": ["wide = #", "IF wide THEN PRINT 1E1wide; FNhalf(wide) ELSE wide wide"],
    "missing line": ["IF FALSE THEN GOTO 4000", "IF FALSE THEN RESTORE 4001", "ON 1 GOTO .on, 4002", ".on"],
    "missing routine": ["IF FALSE THEN PROCdump", "IF FALSE THEN PRINT FNp0; FNf0(#)"],
    "words after ENDPROC": ["PROCwordy"],
    "DEF that is run into": ["DEF FNfirst = #", "PRINT FNfirst"],
    "own text by a pointer": ["own% = ?&18 * 256 + 5 : FOR I% = 0 TO 2# : PRINT ;own%?I%; : NEXT : PRINT"],
    "own text below TOP": ["last% = TOP : FOR I% = 1 TO 2# : PRINT ;last%?-I%; : NEXT : PRINT"],
    "key that types a line": ['*KEY 0 3 PRINT "typed #"|MRUN|M'],
    "key that deletes a line": ['PRINT "#"', "*KEY 1 DELETE 3,3|MRUN|M"],
}
# One of these ends the program, in place of END.
FAILURES = ["GOTO 4003", "PROCdump", "PROCp0(#)", "PRINT never_set", 'PRIMT "x"', "RESTORE 4004", "NEXT NEXT"]
_ENDINGS = {
    "names in an unreadable line": ["DEF FNhalf(whole) = whole / 2"],
    "words after ENDPROC": ["DEF PROCwordy : PRINT # : IF TRUE THEN ENDPROC", "ENDPROC end of wordy"],
    "EVAL": ["DEF FNasked = #"],
    "computed jump": [
        *(f"{5000 + n} " + ("REM" if n % 3 == 0 else f"DATA {n}") for n in range(2, 11)),
        *('5020 PRINT "even";', "5021 PRINT", "5022 RETURN"),
    ],
}


def random_program(seed, hazards=None, among=HAZARDS, ending="END"):
    """The lines of a program. Labels have their dot wherever they are, and constants are not defined."""
    chance = random.Random(seed)
    chosen = [name for name in among if chance.random() < 0.15] if hazards is None else hazards

    def filled(lines):
        return [
            re.sub(r"(?<!LD[AX] )(?<!ORA )#", lambda _: str(chance.randint(2, 9)), line) for line in lines
        ]

    lines = [
        "DIM block% 7, list%(3) : !&900 = 0",
        '!block% = 0 : block%!4 = 0 : total% = 0 : E% = 1 : real = 2 : text$ = ""',
    ]
    lines += filled(line for name in chosen for line in (HAZARDS | PLAIN_HAZARDS | LISTING_HAZARDS)[name])
    lines += ["FOR turn% = -1 TO 2"]
    lines += [f"PROCp{n}(turn%, {n}) : PRINT ;FNf{n}({n}, turn%); total%" for n in range(_ROUTINES)]
    lines += ["NEXT turn%", 'PRINT "finished"', *filled([ending]), "END"]
    for number in range(_ROUTINES):
        lines += Routine(chance, number, is_function=False).lines()
        lines += Routine(chance, number, is_function=True).lines()
    return lines + filled(line for name in chosen for line in _ENDINGS.get(name, ()))


def as_dialect(lines):
    constants = [f"#const {name} = {value}" for name, value in CONSTANTS.items()]
    return "\n".join(constants + [_LABEL_USE.sub(r"\1", line) for line in lines])


def as_plain(lines):
    """With no directive."""
    return _with_constants("\n".join(_LABEL_USE.sub(r"\1", line) for line in lines))


def as_listing(lines):
    """Numbered as the dialect would be, so that ERL is the same."""
    numbered, labels, number = [], {}, 0
    for line in lines:
        if re.fullmatch(r"\.\w+", line):
            labels[line] = number + 1
        else:
            given, text = re.fullmatch(r"(\d*) ?(.*)", line).groups()
            number = int(given or number + 1)
            numbered.append(f"{number} {text}\n")
    text = _LABEL_USE.sub(lambda found: str(labels[found[0]]), "".join(numbered))
    return _with_constants(text)


def _with_constants(text):
    return re.sub(rf"\b({'|'.join(CONSTANTS)})\b", lambda found: f"({CONSTANTS[found[0]]})", text)
