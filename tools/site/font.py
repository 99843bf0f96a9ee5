"""The font of the ranks, counters and headings, cut down to their letters: the first cards wait for it."""

import string
import sys
from importlib.metadata import version
from pathlib import Path

from tools import run_step
from tools.site.cache import cached, digest
from tools.site.npm import fetch
from tools.site.pins import FONT

LETTERS = string.ascii_letters + string.digits + "ÆØÅæøåé !%,-.:?#’–\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
OPTIONS = ("--flavor=woff", "--no-hinting", "--layout-features=kern,tnum", "--name-IDs=0,1,2,13,14")


def subset_font() -> bytes:
    def subset(folder: Path) -> None:
        whole = fetch(FONT) / "files" / "barlow-condensed-latin-700-normal.woff"
        letters = ",".join(f"{ord(letter):x}" for letter in LETTERS)
        command = (sys.executable, "-m", "fontTools.subset", whole, f"--unicodes={letters}", *OPTIONS)
        run_step("cut the font down", *command, f"--output-file={folder / 'font.woff'}")

    recipe = digest(FONT.integrity, version("fonttools"), LETTERS, *OPTIONS)
    return (cached(f"font-{recipe}", subset) / "font.woff").read_bytes()
