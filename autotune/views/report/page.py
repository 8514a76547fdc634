"""The whole page."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import tostring

from autotune.core.errors import InputError
from autotune.core.result import Result
from autotune.views.report.batch import batch
from autotune.views.report.entry import entry
from autotune.views.report.markup import tag
from autotune.views.report.rejudged import rejudged

SMALLEST_FIGURE, LARGEST_FIGURE = 1e-9, 1e24
_DRAWN_FIELDS = ("count", "profiled_us", "predicted_us", "measured_us", "prediction", "timing", "measurement")


def _check_figures(value: Any, place: str) -> None:
    """An edited file may hold numbers that no axis can."""
    if isinstance(value, dict):
        for key, inner in value.items():
            _check_figures(inner, f"{place}.{key}")
    elif isinstance(value, int | float) and value != 0 and not SMALLEST_FIGURE <= value <= LARGEST_FIGURE:
        raise InputError(f"{place} is {value}; it must be 0, or from {SMALLEST_FIGURE:g} to {LARGEST_FIGURE:g}")


def _check_result(result: Result, place: str) -> None:
    drawn = {field: value for field, value in result.plain().items() if field in _DRAWN_FIELDS}
    _check_figures({**drawn, "study.trials_us": dict(enumerate(result.study.trials_us if result.study else ()))}, place)


def page(results: list[Result], source: Path) -> bytes:
    if not results:
        raise InputError(f"{source} holds no results, so there is nothing to draw")
    for index, result in enumerate(results):
        _check_result(result, f"{source}: results[{index}]")
    style, script = (Path(__file__).with_name(name).read_text("utf-8") for name in ("page.css", "sort.js"))
    script_hash = b64encode(sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-{script_hash}'"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("link", rel="icon", href="data:,"),  # or a browser asks the server for one
        tag("title", f"{source.name} - autotune report"),
        tag("style", style),
    )
    content = batch(results) if len(results) > 1 else [entry(rejudged(results[0]))]
    body = tag("body", tag("h1", f"autotune report of {source.name}"), *content, tag("script", script))
    return b"<!DOCTYPE html>\n" + tostring(tag("html", head, body, lang="en"), "utf-8", method="html") + b"\n"
