"""Find the friendly deals: the first that the coach wins in each variant. Run it after any change to the coach."""

import json
import tempfile
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path

from edderkopp.rules.variants import VARIANTS
from edderkopp.teach import friendly

from .appraisals import BATCH, appraisals
from .driver import Twin
from .fingerprint import coach_fingerprint

DEALS = 1_000


def wins(twin: Twin, variant: str) -> Iterator[int]:
    for first in count(friendly.FIRST, BATCH):
        numbers = range(first, first + BATCH)
        yield from (number for number, (won, _) in zip(numbers, appraisals(twin, variant, numbers), strict=True) if won)


def main() -> None:
    found = {}
    with tempfile.TemporaryDirectory() as folder:
        twin = Twin(Path(folder))
        for variant in VARIANTS:
            numbers = [*islice(wins(twin, variant), DEALS)]
            bits = sum(1 << number - friendly.FIRST for number in numbers)
            found[variant] = {"coach": coach_fingerprint(variant), "deals": f"{bits:x}"}
            print(f"{variant}: {len(numbers)} deals up to {numbers[-1]}", flush=True)
    Path(friendly.__file__).with_name(friendly.FILE).write_text(json.dumps(found, indent=0) + "\n")


if __name__ == "__main__":
    main()
