"""Draws the icon, a spider's web on green felt, as SVG and PNG from one set of lines."""

import math
import struct
import zlib
from itertools import pairwise
from pathlib import Path

from tools.site.cache import cached, digest_files

Point = tuple[float, float]

FELT, SILK = (0x14, 0x57, 0x3C), (0xF7, 0xF3, 0xE4)
# Lengths are fractions of the icon's side.
CORNER = 0.2
THREAD = 0.026
SPOKES, SPOKE_LENGTH = 8, 0.43
RINGS = (0.125, 0.245, 0.365)
SAG, SAG_STEPS = 0.17, 8
SHADES = 16

# Name: size in pixels, scale of the web, corner radius. Systems cut the last two to shapes of their own.
PNGS = {
    "icon-192": (192, 1.0, CORNER),
    "icon-512": (512, 1.0, CORNER),
    "maskable-512": (512, 0.86, 0.0),
    "apple-touch": (180, 0.95, 0.0),
}


def icon_folder() -> Path:
    return cached(f"icons-{digest_files([Path(__file__)])}", _draw_all)


def _draw_all(folder: Path) -> None:
    (folder / "icon.svg").write_text(_svg())
    for name, (size, scale, corner) in PNGS.items():
        (folder / f"{name}.png").write_bytes(_png(_pixels(size, scale, corner)))


def _threads(scale: float) -> list[list[Point]]:
    def point(turn: float, radius: float) -> Point:
        angle = math.tau * (turn + 0.5) / SPOKES
        return 0.5 + scale * radius * math.cos(angle), 0.5 + scale * radius * math.sin(angle)

    def sag(turn: float) -> float:
        return 1 - SAG * 4 * (turn % 1) * (1 - turn % 1)

    turns = [step / SAG_STEPS for step in range(SPOKES * SAG_STEPS + 1)]
    spokes = [[point(spoke, 0), point(spoke, SPOKE_LENGTH)] for spoke in range(SPOKES)]
    return spokes + [[point(turn, radius * sag(turn)) for turn in turns] for radius in RINGS]


def _svg() -> str:
    path = "".join("M" + " ".join(f"{x * 1000:.0f},{y * 1000:.0f}" for x, y in thread) for thread in _threads(1))
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 1000">'
        f'<rect width="1000" height="1000" rx="{CORNER * 1000:.0f}" fill="#{bytes(FELT).hex()}"/>'
        f'<path d="{path}" fill="none" stroke="#{bytes(SILK).hex()}" stroke-width="{THREAD * 1000:.0f}"'
        ' stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )


def _pixels(size: int, scale: float, corner: float) -> list[bytearray]:
    """Rows of palette indices: from transparent at 0, through felt at SHADES, to silk at twice that."""

    def shade(pixels_inside: float) -> int:
        return round(SHADES * min(max(pixels_inside + 0.5, 0), 1))

    radius = corner * size
    beyond = [max(abs(at + 0.5 - size / 2) - (size / 2 - radius), 0) for at in range(size)]
    rows = [bytearray(shade(radius - math.hypot(x, y)) if x and y else SHADES for x in beyond) for y in beyond]
    reach = THREAD * scale * size / 2
    for thread in _threads(scale):
        for start, end in pairwise(complex(x, y) * size for x, y in thread):
            for y in _span(start.imag, end.imag, reach):
                for x in _span(start.real, end.real, reach):
                    offset = complex(x + 0.5, y + 0.5) - start
                    along = min(max((offset / (end - start)).real, 0), 1)
                    rows[y][x] = max(rows[y][x], SHADES + shade(reach - abs(offset - along * (end - start))))
    return rows


def _span(one: float, other: float, margin: float) -> range:
    return range(int(min(one, other) - margin) - 1, int(max(one, other) + margin) + 2)


def _png(rows: list[bytearray]) -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    blends = bytes(
        felt + (silk - felt) * step // SHADES
        for step in range(SHADES + 1)
        for felt, silk in zip(FELT, SILK, strict=True)
    )
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", len(rows), len(rows), 8, 3, 0, 0, 0))  # 8 bits, with a palette
        + chunk(b"PLTE", bytes(FELT) * SHADES + blends)
        + chunk(b"tRNS", bytes(255 * step // SHADES for step in range(SHADES)))
        + chunk(b"IDAT", zlib.compress(b"".join(b"\0" + row for row in rows), 9))
        + chunk(b"IEND", b"")
    )
