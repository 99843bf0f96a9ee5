"""The font: the ranks as outlines, so that the first cards need no font, and the letters of counters and headings."""

import string
import sys
from importlib.metadata import version
from pathlib import Path

from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from tools import run_step
from tools.site.cache import cached, digest
from tools.site.npm import fetch
from tools.site.pins import FONT

RANKS = {rank: rank for rank in "A23456789JQK"} | {"T": "10", "Q": "O"}
QUEENS_TAIL = "M29-41L42-47L78 0H60Z"
"""Added to an O. The font's own Q has a stub beneath the line, which a covering card hides, so that it reads as 0."""
QUEENS_WIDTH = 78
LETTERS = string.ascii_letters + string.digits + "ÆØÅæøåé !%,-.:?#’–·\N{NO-BREAK SPACE}\N{NARROW NO-BREAK SPACE}"
OPTIONS = ("--flavor=woff", "--no-hinting", "--layout-features=kern,tnum", "--name-IDs=0,1,2,13,14")


def _whole_font() -> Path:
    return fetch(FONT) / "files" / "barlow-condensed-latin-700-normal.woff"


def outline(text: str) -> tuple[str, int]:
    """Its SVG path and its width. It stands on the origin, and a capital is 100 tall."""
    with TTFont(_whole_font()) as font:
        glyphs = font.getGlyphSet()
        names = font.getBestCmap()
        scale = 100 / font["OS/2"].sCapHeight
        pen = SVGPathPen(glyphs, ntos=lambda number: f"{round(number, 1):g}")
        width = 0
        for glyph in (glyphs[names[ord(letter)]] for letter in text):
            glyph.draw(TransformPen(pen, (scale, 0, 0, -scale, width, 0)))
            width += round(glyph.width * scale)
    return pen.getCommands(), width


def rank_outlines() -> dict[str, tuple[str, int]]:
    outlines = {rank: outline(text) for rank, text in RANKS.items()}
    outlines["Q"] = outlines["Q"][0] + QUEENS_TAIL, QUEENS_WIDTH
    return outlines


def subset_font() -> bytes:
    def subset(folder: Path) -> None:
        letters = ",".join(f"{ord(letter):x}" for letter in LETTERS)
        command = (sys.executable, "-m", "fontTools.subset", _whole_font(), f"--unicodes={letters}", *OPTIONS)
        run_step("cut the font down", *command, f"--output-file={folder / 'font.woff'}")

    recipe = digest(FONT.integrity, version("fonttools"), LETTERS, *OPTIONS)
    return (cached(f"font-{recipe}", subset) / "font.woff").read_bytes()
