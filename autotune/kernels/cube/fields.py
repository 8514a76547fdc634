"""The template's tiling fields, under the vendor's names, and its two forms."""

from enum import Enum
from typing import NamedTuple

SPLIT_FIELDS = ("usedCoreNum", "singleCoreM", "singleCoreN", "singleCoreK")
PIECE_FIELDS = SPLIT_FIELDS[1:]
BASE_FIELDS = ("baseM", "baseN", "baseK")
STEP_FIELDS = ("stepM", "stepN", "stepKa", "stepKb")
DEPTH_FIELDS = ("depthA1", "depthB1")
FIELD_GROUPS = {
    "cores": SPLIT_FIELDS,
    "block": BASE_FIELDS,
    "L1": (*STEP_FIELDS, *DEPTH_FIELDS),
    "order": ("iterateOrder", "dbL0A", "dbL0B", "dbL0C"),
}
CUBE_FIELDS = tuple(field for group in FIELD_GROUPS.values() for field in group)
POSITIVE_FIELDS = (*SPLIT_FIELDS, *BASE_FIELDS, *STEP_FIELDS, *DEPTH_FIELDS)
TWO_VALUED_FIELDS = {"iterateOrder": (0, 1), "dbL0A": (1, 2), "dbL0B": (1, 2), "dbL0C": (1, 2)}

# The groups in which candidates grow.
BLOCK_FIELDS = ("baseM", "baseN", "dbL0C")
L0_FIELDS = ("baseK", "dbL0A", "dbL0B")
L1_FIELDS = ("stepM", "stepKa", "depthA1", "stepN", "stepKb", "depthB1")
INNER_FIELDS = (*L0_FIELDS, *L1_FIELDS, "iterateOrder")


class OperandFields(NamedTuple):
    """The names of A's or B's own fields."""

    piece: str
    base: str
    step: str
    step_k: str
    depth: str


A_FIELDS = OperandFields("singleCoreM", "baseM", "stepM", "stepKa", "depthA1")
B_FIELDS = OperandFields("singleCoreN", "baseN", "stepN", "stepKb", "depthB1")


class Template(Enum):
    MDL = "copies panels of several base blocks to L1"
    NORM = "copies single base blocks"
