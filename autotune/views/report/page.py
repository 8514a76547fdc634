"""The whole page."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

import msgspec
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from autotune.core.errors import InputError
from autotune.core.parts import Profile
from autotune.core.result import Result
from autotune.views.report.batch import batch
from autotune.views.report.cards import microseconds, number
from autotune.views.report.entry import entry
from autotune.views.summary import TEXT_COLUMNS
from autotune.views.words import pipe_label

SMALLEST_FIGURE, LARGEST_FIGURE = 1e-9, 1e24
_DRAWN_KEYS = ("count", "profiled_us", "predicted_us", "measured_us", "prediction", "timing", "measurement")

_FOLDER = Path(__file__).with_name("templates")
_TEMPLATES = Environment(
    loader=FileSystemLoader(_FOLDER), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
_TEMPLATES.filters.update(us=microseconds, number=number, grouped="{:,}".format, pipe_label=pipe_label)
_TEMPLATES.globals.update(zip=zip, text_columns=TEXT_COLUMNS)


def _check_figures(value: object, place: str) -> None:
    """An edited file may hold numbers that no axis can."""
    if isinstance(value, dict):
        for key, inner in value.items():
            _check_figures(inner, f"{place}.{key}")
    elif isinstance(value, int | float) and value != 0 and not SMALLEST_FIGURE <= value <= LARGEST_FIGURE:
        raise InputError(f"{place} is {value}; it must be 0, or from {SMALLEST_FIGURE:g} to {LARGEST_FIGURE:g}")


def page(results: list[Result], source: Path, profile: Profile | None = None) -> bytes:
    if not results:
        raise InputError(f"{source} holds no results, so there is nothing to draw")
    for index, result in enumerate(results):
        drawn = msgspec.to_builtins({key: getattr(result, key) for key in _DRAWN_KEYS})
        if result.study:
            drawn["study.trials_us"] = dict(enumerate(result.study.trials_us))
        _check_figures(drawn, f"{source}: results[{index}]")
    is_list = len(results) > 1 or profile is not None
    script = (_FOLDER / "sort.js").read_text("utf-8")
    html = _TEMPLATES.get_template("page.html").render(
        file_name=source.name,
        style=(_FOLDER / "page.css").read_text("utf-8"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        batch=batch(results, profile, source) if is_list else None,
        entry=None if is_list else entry(results[0]),
    )
    return f"{html}\n".encode(errors="xmlcharrefreplace")  # a file's name need not be valid Unicode
