"""The names of stored studies. Workers share runs only where all that a name digests agrees."""

import hashlib
from functools import cache
from pathlib import Path
from typing import Any

import msgspec

from autotune.core.chip import DEFAULT_CHIP, Chip, load_chip
from autotune.core.space import Space
from autotune.core.textio import read_yaml
from autotune.cost import version
from autotune.kernels.job import Job
from autotune.kernels.spaces import load_space


def _name(job: Job, tied_to: object, suffix: str = "") -> str:
    """The rest is hashed, since a command may hold a secret."""
    digest = hashlib.sha256(msgspec.json.encode(tied_to, order="sorted")).hexdigest()[:16]
    p = job.problem
    return f"{p.m}x{p.k}x{p.n}-{p.dtype}-{job.kernel.name}-{digest}{suffix}"


def _question(job: Job, chip: object) -> dict[str, object]:
    return {
        "problem": job.problem.flat(),
        "chip": chip,
        "kernel": job.kernel.name,
        "l2": job.l2,
        "options": job.options,
    }


def predicted_study(job: Job, space: Space, settings: object) -> str:
    """Predictions hold for one version of the model and one set of rates."""
    chip = msgspec.structs.replace(job.processor, file="")
    return _name(job, [_question(job, chip), space, settings, version.MODEL_VERSION], suffix="-predicted")


@cache
def _first_release() -> dict[str, Any]:
    return dict(read_yaml(Path(__file__).with_name("first_release.yaml")))


def _as_in_the_first_release(chip: Chip) -> dict[str, object]:
    """A rate that the user's file does not set was the shipped one of that day."""
    first = _first_release()
    then = {name: float(rate) for name, rate in first["rates"].items()}
    shipped = load_chip(DEFAULT_CHIP).rates
    own = {name: getattr(chip.rates, name) for name in then if getattr(chip.rates, name) != getattr(shipped, name)}
    data: dict[str, object] = msgspec.to_builtins(chip) | {"file": "", "rates": then | own}
    if not chip.file:
        data["measurements"] = first["measurements"].get(chip.name, "")
    del data["architecture"], data["correction"]
    return data


def space_for_a_card(space: Space) -> Space:
    """Without what the shipped spaces have gained since the first release, for which no card need run again."""
    shipped, first = load_space().fields, _first_release()["fields"]
    inherited = {field: values for field, values in first.items() if space.fields.get(field) == shipped[field]}
    return msgspec.structs.replace(space, fields=space.fields | inherited).with_effort(enumerated=0, counted=0)


def measured_studies(job: Job, space: Space, command: object) -> list[str]:
    """Measurements hold for ever, so nothing that a release may change is in the name: no rate, no shipped space.

    The second name is the one that version 0.1.0 gave the same study.
    """
    shipped = load_space().fields
    own_fields = {field: space.fields.get(field) for field in space.fields | shipped}
    own_fields = {field: values for field, values in own_fields.items() if values != shipped.get(field)}
    tied_to = sorted(space.allow), ["measured", command]
    return [
        _name(job, [_question(job, job.chip.hardware()), own_fields, *tied_to]),
        _name(job, [_question(job, _as_in_the_first_release(job.chip)), space_for_a_card(space).fields, *tied_to]),
    ]
