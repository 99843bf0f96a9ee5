"""The wide valuation: a larger network of the same kind as `network.py`, and like it in whole numbers.

The value is the sum of the details' direct weights and of rectified units, each added or subtracted. There are units
for the whole table, for each column, each suit, each joint and each seam. All places of a kind share their weights.
The inputs of all but the columns' units lie side by side in one long integer, so a table is valued by adding up its
columns.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from ...rules.cards import ACE, KING, SUITS
from ..work import Work
from .details import (
    JOINT_ROWS,
    SEAM_ROWS,
    SEAMS,
    SUIT_ROWS,
    TABLE_ROWS,
    ColumnFacts,
    Details,
    Mark,
    of_column,
    of_ranks,
    of_suit,
)
from .features import JOINTS, Census
from .network import MOST_DEALS
from .visible import SUIT_STEP
from .wide_weights import (
    BROAD,
    COLUMN_UNITS,
    FINE,
    LANE_BYTES,
    SEAM_UNITS,
    SUIT_UNITS,
    TABLE_UNITS,
    WIDE_JOINT_UNITS,
    WIDE_STEP,
    blocks_of,
    weight_at,
    zeros,
)

_LANE = 8 * LANE_BYTES
_SIGN = 17
_MODULUS = (1 << _LANE) - 1

_DIRECT_SIGNS = (1, -1)
"""What is added directly passes through two units: one counts it if it is positive, and the other if it is negative."""
_DIRECTLY = 1 - (1 << _LANE)
"""Times a number, this is those two units' inputs."""

# The lowest bit of each kind of inputs. Joints are numbered from 1, so theirs begin where a joint 0 would.
_TABLE = _LANE * len(_DIRECT_SIGNS)
_SUITS = _TABLE + _LANE * TABLE_UNITS
_JOINTS = _SUITS + _LANE * (len(SUITS) * SUIT_UNITS - WIDE_JOINT_UNITS)
_SEAMS = _JOINTS + _LANE * (JOINTS + 1) * WIDE_JOINT_UNITS
_OWN_BITS = _LANE * COLUMN_UNITS


class _Layer(dict[int, int]):
    """Each detail's weights, in lanes. A row is read when it is first met."""

    def __init__(self, block: bytes, start: int, rows: int, units: int) -> None:
        """It begins at weight number `start` of the block."""
        self._block = block
        self._start = start
        self._zeros = zeros(units)
        self.units = units
        self.end = start + (rows + 1) * units
        self.signs = [weight_at(block, number) for number in range(self.end - units, self.end)]

    def __missing__(self, row: int) -> int:
        first = LANE_BYTES * (self._start + row * self.units)
        self[row] = int.from_bytes(self._block[first : first + LANE_BYTES * self.units], "little") - self._zeros
        return self[row]

    def inputs(self, marks: Iterable[Mark]) -> int:
        """Those of all its places, from place 0."""
        width = _LANE * self.units
        return sum([self[row] << width * place for row, place in marks])


class _Features(dict[int, int]):
    """What each feature adds, in one number: to its column's own units, then directly, then to the table's units."""

    def __init__(self, column: _Layer, table: _Layer, fine: bytes, first_direct: int) -> None:
        self._column = column
        self._table = table
        self._fine = fine
        self._first_direct = first_direct

    def __missing__(self, row: int) -> int:
        shared = weight_at(self._fine, self._first_direct + row) * _DIRECTLY + (self._table[row] << _TABLE)
        self[row] = self._column[row] + (shared << _OWN_BITS)
        return self[row]


class _Units:
    """Rectified units with their inputs side by side. `network.py` explains the arithmetic."""

    def __init__(self, signs: Sequence[int]) -> None:
        ones = int.from_bytes((1).to_bytes(LANE_BYTES, "little") * len(signs), "little")
        negatives = bytearray(LANE_BYTES * len(signs))
        negatives[::LANE_BYTES] = [sign < 0 for sign in signs]
        self.zeros = ones << _SIGN
        self._subtracted = int.from_bytes(negatives, "little") * ((1 << _SIGN) - 1)
        self._at_rest = self._subtracted % _MODULUS

    def value(self, inputs: int) -> int:
        """The inputs have `zeros` added. Any lanes above those of the units are passed over."""
        signs = inputs & self.zeros
        positive = inputs & (signs - (signs >> _SIGN))
        total = (positive ^ self._subtracted) % _MODULUS - self._at_rest
        return (total + _MODULUS // 2) % _MODULUS - _MODULUS // 2


class WideNetwork:
    """The weights of one stage."""

    def __init__(self, broad: bytes, fine: bytes, stage: int) -> None:
        self.stage = stage
        table, column, self._suit = _broad_layers(broad)
        self._joint = _Layer(fine, 0, JOINT_ROWS, WIDE_JOINT_UNITS)
        self._seam = _Layer(fine, self._joint.end, SEAM_ROWS, SEAM_UNITS)
        self._features = _Features(column, table, fine, self._seam.end)
        self._own_units = _Units(column.signs)
        self._shared_units = _Units(
            [*_DIRECT_SIGNS, *table.signs]
            + self._suit.signs * len(SUITS)
            + self._joint.signs * JOINTS
            + self._seam.signs * SEAMS
        )

    def value(self, inputs: int) -> int:
        """Of the census and the columns, weighed and added up. It is in the narrow valuation's scale."""
        return WIDE_STEP * self._shared_units.value(inputs)

    def weigh_census(self, census: Census, collected: int) -> int:
        shown = (bytes(census.visible[suit * SUIT_STEP + ACE :][:KING]) for suit in range(len(SUITS)))
        suits = (_weighed_suit(self, suit, each) for suit, each in enumerate(shown))
        return sum(suits, self._shared_units.zeros + self.weigh(of_ranks(census, collected)))

    def weigh(self, details: Details) -> int:
        """What they add to the shared units' inputs."""
        features, joints, suits, seams = details
        both = sum(map(self._features.__getitem__, features), self._own_units.zeros)
        inputs = (both >> _OWN_BITS) + self._own_units.value(both) * _DIRECTLY
        inputs += self._suit.inputs(suits) << _SUITS
        inputs += self._joint.inputs(joints) << _JOINTS
        return inputs + (self._seam.inputs(seams) << _SEAMS)


def wide_network(variant_id: str, stage: int) -> Work[WideNetwork]:
    broad = yield from blocks_of(BROAD)
    fine = yield from blocks_of(FINE[variant_id])
    return _network(broad[stage > MOST_DEALS], fine[stage], stage)


_network = cache(WideNetwork)


@lru_cache(maxsize=512)
def weighed_column(network: WideNetwork, column: ColumnFacts) -> int:
    return network.weigh(of_column(column, network.stage))


@lru_cache(maxsize=32)
def _weighed_suit(network: WideNetwork, suit: int, shown: bytes) -> int:
    return network.weigh(of_suit(suit, shown, network.stage))


@cache
def _broad_layers(block: bytes) -> tuple[_Layer, _Layer, _Layer]:
    """Those of the table, a column and a suit."""
    table = _Layer(block, 0, TABLE_ROWS, TABLE_UNITS)
    column = _Layer(block, table.end, TABLE_ROWS, COLUMN_UNITS)
    return table, column, _Layer(block, column.end, SUIT_ROWS, SUIT_UNITS)
