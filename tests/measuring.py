"""Stand-ins for a user's timing command."""

import time
from pathlib import Path

SEARCH = "search 256 1024 512 --space quick"
# Fields of the TCubeTiling by their place in it; the time depends on baseN alone.
_READ = 'tiling=$(od -An -v -td4 -w200 "$1"); dir=$2; set -- $tiling; baseM=$9 baseN=${10} baseK=${11}\n'
TIME = "echo $((1000 + baseN))"


def card(body=TIME):
    """Writes a script into the working folder and gives its command. Each run is logged before `body`."""
    Path("card.sh").write_text(f"{_READ}echo $tiling >> runs.log\n{body}\n")
    return "sh card.sh {bin} {dir}"


def logged():
    return [tuple(map(int, line.split())) for line in Path("runs.log").read_text().splitlines()]


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True
