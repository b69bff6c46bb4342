"""Additions to the tiny stand-in for basic_src that the tests of the build use."""


def add_routines(sources, calls, **files):
    """Each file goes in the folder that it is named for."""
    for folder, text in files.items():
        (sources / folder).mkdir()
        (sources / folder / "file.bas").write_text(text)
    includes = "".join(f'#include "{folder}/file.bas"\n' for folder in files)
    with (sources / "talkback.bas").open("a") as main:
        main.write(f"{calls}\nEND\n{includes}")
