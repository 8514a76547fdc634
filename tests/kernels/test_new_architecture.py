"""An architecture is data: a copy of the package gets one more without a line of code."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import autotune

DESIGN = """
extends: a5
architecture: a6
design: {title: the A6, families: [{title: A6, prefix: ascend990, called: a6}], sector_bytes: 256}
l0c_bytes: 16384
"""


def test_three_data_files_add_an_architecture(tmp_path):
    package = Path(autotune.__file__).parent
    shutil.copytree(package, tmp_path / "autotune", ignore=shutil.ignore_patterns("__pycache__"))
    if not (package / "search_spaces").is_dir():
        shutil.copytree(package.parent / "search_spaces", tmp_path / "search_spaces")
    chips = tmp_path / "autotune/chips"
    (chips / "a6.yaml").write_text(DESIGN)
    (chips / "ascend990.yaml").write_text("extends: a6\nsoc: Ascend990\ncube_cores: 7\nvector_cores: 14\n")
    shutil.copy(chips / "a5_correction.json", chips / "a6_correction.json")

    def search(options):
        words = f"-m autotune search 4096 4096 4096 --trials 0 --json {options}".split()
        return subprocess.run([sys.executable, *words], cwd=tmp_path, capture_output=True, text=True)

    tiling = json.loads(search("--chip ascend990").stdout)["results"][0]["tiling"]
    assert tiling["usedCoreNum"] <= 7 and tiling["baseM"] * tiling["baseN"] * 4 <= 16384
    assert "give one of ascend990" in " ".join(search("--chip A6").stderr.split())
    assert "only mdl and norm" in " ".join(search("--chip ascend990 --kernel catlass").stderr.split())
