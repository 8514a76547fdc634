"""What a kernel can give a report to draw."""

from typing import NamedTuple

Block = tuple[int, int]  # its sides along M and N


class Pieces(NamedTuple):
    m: int
    n: int
    k: int
    threads: int


class BlockMap(NamedTuple):
    fields: tuple[str, str]  # that give a block's sides
    times_us: dict[Block, float]  # the best with each block that is a candidate
    illegal: dict[Block, str]  # a rule that the block breaks, whatever the other fields are
    legal: Block
    given: Block
    kept: str  # what all the blocks' tilings have in common, in words
