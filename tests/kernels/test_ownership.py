"""A kernel's knowledge stays in its folder."""

import re
from pathlib import Path

import pytest

import autotune
from autotune.kernels import REGISTRY, all_fields, all_kernels

PACKAGE = Path(autotune.__file__).parent
SOURCES = sorted(path for path in PACKAGE.rglob("*") if path.suffix in (".py", ".html", ".j2", ".jinja", ".js"))
OUTSIDE = [path for path in SOURCES if PACKAGE / "kernels" not in path.parents]
MODES = (r"mode [0-9]", "base kernel", "single-core split", "deterministic split")
# The one line outside kernels/ that names a kernel's folder shows `autotune.matmul` to type checkers.
# And LLVM has its own word for this CPU.
EXCEPTED = ("from autotune.kernels.host.matmul import", "llvm.get_host_cpu")


def named_in(path, patterns, flags=0):
    lines = [line for line in path.read_text().splitlines() if not any(each in line for each in EXCEPTED)]
    return [line.strip() for line in lines if re.search(rf"(?<![a-z.])({'|'.join(patterns)})(?![a-z(])", line, flags)]


def test_the_search_for_names_finds_them():
    assert len(OUTSIDE) > 50
    assert named_in(PACKAGE / "kernels/__init__.py", REGISTRY) and named_in(
        PACKAGE / "kernels/cube/fields.py", all_fields()
    )


@pytest.mark.parametrize("path", OUTSIDE, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_nothing_outside_names_a_kernel_a_mode_or_a_field(path):
    names = [name for name in REGISTRY if path.name != "storage.py" or name != "host"]  # there it is a server's
    assert named_in(path, [*names, *MODES], re.IGNORECASE) + named_in(path, all_fields()) == []


def test_only_the_registry_reaches_into_a_kernels_folder():
    folders = {type(kernel).__module__.split(".")[2] for kernel in all_kernels()}
    for folder in folders:
        strangers = [path for path in SOURCES if PACKAGE / "kernels" / folder not in path.parents]
        importing = [path for path in strangers if named_in(path, [rf"from autotune\.kernels\.{folder}"])]
        assert importing == [], folder
