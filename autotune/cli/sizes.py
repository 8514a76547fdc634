"""M, K and N as they are typed."""

import re

from autotune.core.errors import InputError
from autotune.core.spans import Span, parse_span


def joined_sizes(text: str) -> list[str]:
    """The three numbers of 16x4096x512 or 16,4096,512; none if the text is anything else."""
    match = re.fullmatch(r"[ (\[]*(\d+)[ xX*\u00d7,;]+(\d+)[ xX*\u00d7,;]+(\d+)[ )\]]*", text)
    return list(match.groups()) if match else []


def parse_sizes(command: str, words: list[str]) -> tuple[int, int, int]:
    try:
        m, k, n = map(int, words)
    except ValueError:
        typed = " ".join(word.strip() for word in words)
        # Joined sizes are not taken as they stand, because other tools mean M x N x K by them.
        example = " ".join(joined_sizes(typed)) or "16 4096 12288"
        instead = f", not {typed[:80]}" if typed else ""
        raise InputError(
            f"give three whole numbers with spaces between, in the order M K N{instead}. "
            f"For example: autotune {command} {example}"
        ) from None
    return m, k, n


def parse_sizes_or_range(command: str, words: list[str]) -> tuple[Span | None, int, int, int]:
    """With a range, M is its largest."""
    if any(".." in word for word in words[1:]):
        raise InputError(f"only M may be a range, as in: autotune {command} 1..256 4096 12288")
    span = parse_span(words[0]) if len(words) == 3 else None
    return span, *parse_sizes(command, [str(span.high), *words[1:]] if span else words)
