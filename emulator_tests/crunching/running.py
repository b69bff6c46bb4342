"""Runs a tokenised program, and gives what it printed."""

from talkback.emulator import Machine
from talkback.media.disc import make_disc

BASICS = {"BASIC I": "b-basic1", "BASIC II": "b", "BASIC IV": "master"}
_PAGE_HIGH_BYTE = 0x18


def switch_on(model):
    machine = Machine(model, disc=make_disc([], "EMPTY", bootable=False), limit=120, allow_errors=True)
    machine.wait_for_input()
    return machine


def load(bbc, data):
    bbc.feed("NEW\r")
    bbc.poke(bbc.peek(_PAGE_HIGH_BYTE)[0] << 8, data)
    bbc.feed("OLD\r")


def printed_by(bbc, command):
    bbc.watch_output()
    bbc.feed(f"{command}\r")
    printed = bbc.output.decode("latin-1").removeprefix(command).removesuffix(">")
    return [line for line in printed.split("\n\r") if line]


def output(bbc, program):
    load(bbc, program.data)
    return printed_by(bbc, "RUN")
