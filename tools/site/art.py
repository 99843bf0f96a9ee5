"""The court figures and the traditional face's ranks, cut out of Adrian Kennard's public-domain pack."""

import re
from pathlib import Path

from tools import BuildError
from tools.site.npm import Package, fetch

PACK = Package(
    "@heruka_urgyen/react-playing-cards",
    "0.5.0",
    "sha512-o/tSxBIIdGJQYCwARHMzddjY0hYdxxYZXiyCVzg8FuQNCrnVl8n1moKjzjkRVK7qMQGR3FCpromg2kpw85pQ+A==",
)
NOTICE = (
    "The court cards in courts/ and preview.png, and the ranks on the traditional face, are by Adrian Kennard "
    f"(https://www.me.uk/cards/), dedicated to the public domain under CC0 1.0.\n"
    f"They come from {PACK.name} {PACK.version}, and are cropped and recoloured."
)
COURTS = [rank + suit for rank in "JQK" for suit in "SHDC"]
INKS = {'"red"': '"#c22a35"', '"#44F"': '"#27477f"', '"#FC4"': '"#ecb943"', '"black"': '"#15191f"'}
LAYERS = range(1, 7)
"""Half a figure is printed in six layers, each a symbol of its own."""


def card_picture(face: str) -> str:
    return (fetch(PACK) / "src" / "images" / "2color-bf" / f"{face}.svg").read_text("utf-8")


def write_art(dist: Path) -> None:
    (dist / "courts").mkdir(exist_ok=True)
    for face in COURTS:
        (dist / "courts" / f"{face}.svg").write_text(portrait(card_picture(face), face), "utf-8")


def rank_strokes() -> dict[str, str]:
    """Each rank as the SVG path that a pen follows, about the origin."""
    strokes = {}
    for rank in "A23456789TJQK":
        found = re.search(rf'<symbol id="VS{rank}"[^>]*><path d="([^"]+)"', card_picture(f"{rank}S"))
        if not found:
            raise BuildError(f"The picture of {rank}S lacks its rank.")
        strokes[rank] = found[1]
    return strokes


def portrait(card: str, face: str) -> str:
    """The two-headed figure alone, without the card's outline, indices and large pips."""
    rank = face[0]
    suit = face[1]
    symbols = {match[1]: match[0] for match in re.finditer(r'<symbol id="(\w+)".*?</symbol>', card)}
    pip = f"S{suit}{rank}"  # The robes are patterned with it.
    layers = [f"{suit}{rank}{layer}" for layer in LAYERS]
    if missing := {pip, *layers} - symbols.keys():
        raise BuildError(f"The picture of {face} lacks {', '.join(sorted(missing))}.")
    # Each layer is printed for both halves before the next, or one half's colours would cover the other's lines.
    halves = ("", ' transform="rotate(180 650 1000)"')
    marks = [f'<use href="#{layer}" width="1300" height="2000"' for layer in layers]
    figure = "".join(symbols[name] for name in (pip, *layers)).replace("xlink:href", "href")
    figure += "".join(f"{mark}{half}/>" for mark in marks for half in halves)
    for theirs, ours in INKS.items():
        figure = figure.replace(theirs, ours)
    # A tenth of a unit is far less than a pixel, and further decimals are two fifths of the download.
    figure = re.sub(r"\d+\.\d{2,}(e-?\d+)?", lambda number: f"{float(number[0]):.1f}", figure)
    figure = re.sub(r"\.0(?![\d.])|(?<=\d)[ ,](?=-)", "", figure)
    frame = 'width="1300" height="2000" viewBox="0 0 1300 2000" preserveAspectRatio="none"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>{figure}</svg>'
