"""The coach's fingerprint. Data that is made from the coach records it, so that a test can tell when that is stale."""

import re

from edderkopp.search.coach.network import shipped_weights
from tools.site.cache import digest, files_under

from .driver import SOURCE, constants


def coach_fingerprint(variant: str) -> str:
    """A hash of the variant's weights, the coach's constants and its code, without comments or white space.

    The code is that of the coach's copy in C++ (`twin/`), which makes the data. A test holds the two to the same moves.
    """
    code = "".join(path.read_text("utf-8") for path in files_under(SOURCE))
    bare_code = re.sub(r"//.*|\s", "", code)
    return digest(repr(shipped_weights(variant)), constants(), bare_code)
