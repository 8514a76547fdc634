"""Remakes the README's pictures of the terminal and of the report. Needs chromium on the PATH."""

import os
import shutil
import subprocess
import sys
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SEARCH = "autotune search 2048 4096 6144 --dtype bf16 --trans-b -o best.yaml"
COLUMNS = 104
# Rich's own SVG fetches its font from the network, so a browser draws the text instead.
TERMINAL_PAGE = """<meta charset="utf-8"><pre style="display:inline-block; margin:0; padding:18px 22px;
background:{background}; color:{foreground}; font:14px/19px 'DejaVu Sans Mono',monospace">{code}</pre>"""


def run(command: str, folder: Path) -> str:
    """What a colour terminal would show."""
    terminal = {"FORCE_COLOR": "1", "TERM": "xterm-256color", "COLUMNS": str(COLUMNS), "PYTHONUTF8": "1"}
    words = [sys.executable, "-m", *command.split()]
    return subprocess.check_output(words, cwd=folder, env=os.environ | terminal, encoding="utf-8")


def terminal_page(command: str, output: str) -> str:
    console = Console(record=True, width=COLUMNS, file=StringIO())
    console.print(Text(f"$ {command}\n", style="cyan"), Text.from_ansi(output.rstrip()), sep="")
    return console.export_html(theme=MONOKAI, code_format=TERMINAL_PAGE, inline_styles=True)


def main() -> None:
    chromium = shutil.which("chromium") or sys.exit("chromium is not on the PATH; .ci/run installs it")
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        page = playwright.chromium.launch(executable_path=chromium).new_page(viewport={"width": 1400, "height": 600})
        page.set_content(terminal_page(SEARCH, run(SEARCH, folder)))
        page.locator("pre").screenshot(path=IMAGES / "terminal.png")
        run("autotune report best.yaml -o best.html", folder)
        page.goto((folder / "best.html").as_uri())
        page.screenshot(path=IMAGES / "report.png", full_page=True)


if __name__ == "__main__":
    main()
