"""The picture that a chat shows for a link to the site: its name, and a run of cards on the felt."""

import base64
from pathlib import Path

from tools import environment, run_step
from tools.site.art import card_picture
from tools.site.cache import cached, digest
from tools.site.font import outline
from tools.site.npm import fetch
from tools.site.pins import RESVG

FILE = "preview.png"
WIDTH = 1200
HEIGHT = 630
LINES = (
    ("Edderkopp", 102, 280, "#ffd66e"),
    ("Spider solitaire with a coach", 38, 375, "#fff"),
    ("Edderkoppkabal med trener", 38, 442, "#cfe3d8"),
)
"""Each has its text, the height of its capitals, its baseline and its colour."""
CARDS = ("KS", "QS", "JS")
DRAW = """
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
const [library, source, target] = process.argv.slice(1);
const { initWasm, Resvg } = await import(pathToFileURL(`${library}/index.mjs`));
await initWasm(readFileSync(`${library}/index_bg.wasm`));
writeFileSync(target, new Resvg(readFileSync(source, "utf-8")).render().asPng());
"""


def preview() -> bytes:
    picture = _picture().encode()

    def draw(folder: Path) -> None:
        (folder / "preview.svg").write_bytes(picture)
        files = (fetch(RESVG), folder / "preview.svg", folder / FILE)
        run_step("draw the preview", environment.node(), "--input-type=module", "--eval", DRAW, *files)

    return (cached(f"preview-{digest(picture, DRAW, RESVG.integrity)}", draw) / FILE).read_bytes()


def _picture() -> str:
    words = [
        f'<path transform="translate(64 {baseline}) scale({height / 100})" fill="{colour}" d="{outline(text)[0]}"/>'
        for text, height, baseline, colour in LINES
    ]
    cards = [_card(face, turn=13 * (index - 1)) for index, face in enumerate(CARDS)]
    felt = f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#1b6b49"/>'
    size = f'width="{WIDTH}" height="{HEIGHT}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{felt}{"".join(words)}{"".join(cards)}</svg>'


def _card(face: str, turn: int) -> str:
    """In a fan, turned by so many degrees."""
    source = base64.b64encode(card_picture(face).encode()).decode()
    place = 'x="820" y="140" width="240" height="336"'
    shadow = f'<rect {place} rx="14" opacity="0.3" transform="translate(-3 5)"/>'
    image = f'<image {place} href="data:image/svg+xml;base64,{source}"/>'
    return f'<g transform="rotate({turn} 940 720)">{shadow}{image}</g>'
