"""M, K and N as they are typed."""

import re

from autotune.core.errors import InputError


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
