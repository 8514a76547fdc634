"""What a kernel is: one object that owns all that is known of it. Only the abstract methods must be written."""

from abc import ABC, abstractmethod
from collections.abc import Container, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import msgspec
import numpy as np

from autotune.backend.plan import Plan
from autotune.core.arrays import Floats, Ints, rounded_us
from autotune.core.chip import ATLAS_A2, Processor
from autotune.core.errors import InputError, choose
from autotune.core.objective import Objective
from autotune.core.options import Options
from autotune.core.parts import ERROR, Fill, Finding, Verification
from autotune.core.problem import Problem
from autotune.core.space import Space
from autotune.core.tiling import Tiling, Tilings, assignments
from autotune.cost.correction import Outlook, Places
from autotune.kernels import all_fields, kernel_named
from autotune.kernels.beam import Shortlist, beam_search
from autotune.kernels.builder import Builder
from autotune.kernels.default import UnknownDefault
from autotune.kernels.export import Format
from autotune.kernels.job import Job
from autotune.kernels.limits import Limit, Rule, errors_in_words, findings_of, limits_of, require
from autotune.kernels.nearest import nearest_legal
from autotune.kernels.pictures import BlockMap, Pieces
from autotune.kernels.predicted import Predicted

if TYPE_CHECKING:
    from autotune.kernels.banks.bank import Bank


class Unpacked(NamedTuple):
    """A tiling read from the kernel's binary form."""

    job: Job
    tiling: Tiling
    notes: list[str]  # what was assumed, and what the rules do not see


class Setting(NamedTuple):
    """One position of an operator's levers, and what it then runs."""

    job: Job
    tiling: Tiling
    values: dict[str, int | str]  # of the levers that are moved
    code: tuple[str, ...]  # that moves them


class Kernel(ABC):
    name: str
    architectures: tuple[str, ...] = (ATLAS_A2,)  # of the chips that it runs on
    runs_here = False  # on this machine's CPU, so that its clock is the objective
    operator = ""  # its name in a profile, if it is one of the vendor's
    features: tuple[str, ...] = ()  # of a problem, that it takes
    levers = ""  # what a user can set of an operator that takes no tiling, in words that follow "neither"

    default_source = "the default"  # what chooses the tiling where nobody tunes

    field_groups: Mapping[str, tuple[str, ...]]  # its tiling's fields, in order, under a heading for each line
    positive_fields: tuple[str, ...] = ()
    two_valued_fields: Mapping[str, tuple[int, int]] = {}
    whole_fields: tuple[str, ...] = ()  # that a space may set to `whole`
    block_fields: tuple[str, ...] = ()  # that give the block of one multiply
    traversal_fields: tuple[str, ...] = ()  # that decide the way through memory; by default, all

    rules: tuple[Rule, ...]
    caution_ids: tuple[str, ...] = ()  # that a space may allow
    range_cautions = ("GRID", "SINGLE")  # they say only that a tiling is cut for a larger M, as one for a range is
    bank: "Bank | None" = None  # through which the operator takes a tiling
    has_struct = False  # it reads its tiling at run time from bytes, which `pack` makes and `unpack` reads
    formats: Mapping[str, Format] = {}  # of `export`, beside the table that every kernel has
    runner = ""  # "module:attribute" of what times its tilings on a card, which only `--measure card` imports

    @cached_property
    def fields(self) -> tuple[str, ...]:
        return tuple(field for group in self.field_groups.values() for field in group)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """Another process gets its own object of this name."""
        return kernel_named, (self.name,)

    # Jobs

    def own_processor(self) -> Processor:
        """Of a kernel that runs here."""
        raise NotImplementedError

    def check_job(self, job: Job) -> None:  # noqa: B027
        """Raises InputError for a problem or an option that the kernel cannot do."""

    def options_needed(self, job: Job, tiling: Tiling) -> Options:
        return job.options

    # The default

    def default(self, job: Job) -> Tiling | UnknownDefault:
        """The tiling that the kernel gets with no tuning. It may break a rule."""
        return UnknownDefault(f"the {self.name} kernel has no default")

    def baseline(self, job: Job) -> Tiling | UnknownDefault:
        """The default, if it is what the user has today and the model can predict it."""
        default = job.default()
        if isinstance(default, Tiling) and (errors := errors_in_words(self.findings(job, default))):
            return UnknownDefault(f"{self.default_source}'s own choice breaks {errors}")
        return default

    def as_run(self, job: Job, tiling: Tiling) -> Job:
        """The job, marked if the tiling is its default: a kernel may run that otherwise than one it is given."""
        return msgspec.structs.replace(job, is_untuned=tiling == job.default())

    def obstacle(self, job: Job, tiling: Tiling) -> str:
        """Why this legal tiling cannot take the default's place; empty if it can."""
        return ""

    def settings(self, job: Job) -> list[Setting]:
        """Of the levers, one for each outcome."""
        return []

    # One tiling

    def check_fields(self, names: Iterable[str]) -> None:
        for name in names:
            if name not in self.fields:
                choose("field", name, all_fields())  # a name that no kernel has is mistyped
                raise InputError(f"{name} is not a field of the {self.name} kernel")

    def tiling(self, fields: Mapping[str, int]) -> Tiling:
        """From all of the kernel's fields, in any order."""
        self.check_fields(fields)
        if missing := [name for name in self.fields if name not in fields]:
            raise InputError(f"a {self.name} tiling needs {', '.join(missing)}")
        return Tiling({name: fields[name] for name in self.fields})

    def complete(self, job: Job, given: Mapping[str, int]) -> Tiling:
        """A tiling from the fields given, with a plain choice for the rest."""
        return self.tiling(given)

    def range_limits(self, t: Tilings, fields: Container[str]) -> list[Limit]:
        """The rules divide by these fields, so their ranges are checked first."""
        positive = [
            Limit("POS", 1, t.columns[name], f"{name} is {{allowed}} and must be at least 1")
            for name in self.positive_fields
            if name in fields
        ]
        two_valued = [
            require(
                "ENUM",
                (t.columns[name] == low) | (t.columns[name] == high),
                f"{name} is {{{name}}} and must be {low} or {high}",
            )
            for name, (low, high) in self.two_valued_fields.items()
            if name in fields
        ]
        return positive + two_valued

    def rules_for(self, job: Job, tiling: Tiling) -> tuple[Rule, ...]:
        return self.rules

    def findings(self, job: Job, tiling: Tiling) -> list[Finding]:
        """Every rule that the tiling breaks, errors first."""
        t = Tilings.alone(tiling)
        found = findings_of(self.range_limits(t, self.fields), t)
        # A rule that reads an impossible field has nothing true to say.
        impossible = {name for name in self.fields if found and findings_of(self.range_limits(t, [name]), t)}
        with np.errstate(all="ignore"):
            rules = (rule for rule in self.rules_for(job, tiling) if not rule.reads & impossible)
            found += findings_of(limits_of(rules, job, t), t)
        return sorted(dict.fromkeys(found), key=lambda finding: finding.level != ERROR)

    def repairs(self, job: Job, t: Tilings) -> dict[str, list[Floats | int]]:
        """For some fields, values that may mend an illegal tiling, beside those that are near the given one."""
        return {}

    def nearest_legal(self, job: Job, tiling: Tiling) -> Tiling | None:
        return nearest_legal(job, tiling)

    def buffers(self, job: Job, tiling: Tiling) -> dict[str, Fill]:
        return {}

    @abstractmethod
    def verify(self, job: Job, tiling: Tiling) -> Verification | None:
        """Computes with the tiling on real data. Raises VerdictError unless that gives the reference's result.

        None if the run could not go as far as C.
        """

    def needs(self, job: Job, tiling: Tiling) -> list[str]:
        """What the user must do for the tiling to hold."""
        return []

    # Candidates and their times

    @abstractmethod
    def builder(self, job: Job, space: Space, rules: tuple[Rule, ...]) -> Builder: ...

    def shortlist(self, job: Job, space: Space) -> Shortlist:
        """Raises VerdictError if no tiling of the space is legal."""
        return beam_search(self.builder(job, space, self.rules))

    @abstractmethod
    def estimate_us(self, job: Job, t: Tilings) -> Floats:
        """The formulas' time for each of many legal tilings."""

    def outlook(self, job: Job, t: Tilings) -> Outlook:
        """The same with the learned correction, if the kernel has one. That takes several times as long."""
        return Outlook(self.estimate_us(job, t), np.zeros(len(t)), np.zeros(len(t)), Places.nowhere(len(t)))

    def with_caution_us(self, job: Job, t: Tilings, outlook: Outlook) -> Floats:
        """The ranked times of tilings whose outlook is known."""
        return outlook.time_us

    def ranked_us(self, job: Job, t: Tilings) -> Floats:
        return self.with_caution_us(job, t, self.outlook(job, t))

    def roughly_ranked_us(self, job: Job, t: Tilings) -> Floats:
        """A quick stand-in for `ranked_us`, by which a search finds the tilings that are worth ranking."""
        return self.estimate_us(job, t)

    def ranking(self, t: Tilings, times_us: Floats) -> Ints:
        """Indices from the best on."""
        return np.argsort(rounded_us(times_us), kind="stable")

    def predict(self, job: Job, tiling: Tiling, exact: bool = True) -> Predicted:
        """The model's time for one legal tiling; if `exact`, on the best counts that the kernel has."""
        time_us = float(rounded_us(self.estimate_us(job, Tilings.of(tiling)))[0])
        return Predicted(self.as_run(job, tiling), tiling, time_us, exact)

    def predict_all(self, requests: Sequence[tuple[Job, Tiling]], exact: bool = True) -> Sequence[Predicted]:
        """The same for several, which may be quicker."""
        return [self.predict(job, tiling, exact) for job, tiling in requests]

    def traits(self, job: Job, t: Tilings) -> list[Floats]:
        """What the model's error may depend on. Tilings that are one unit apart in a trait are noticeably unlike."""
        return [np.log2(1 + np.abs(t.columns[name])) for name in self.fields]

    def floor_us(self, job: Job, tiling: Tiling) -> float:
        """No right run on a card is faster."""
        return 0

    def clock(self, job: Job, space: Space, trials: int | None = None, timeout_s: float | None = None) -> Objective:
        """The objective of a kernel that runs here."""
        raise NotImplementedError

    # Exports and views

    def pack(self, problem: Problem, tiling: Tiling) -> bytes:
        raise NotImplementedError

    def unpack(self, job: Job, path: Path) -> Unpacked:
        """`job` gives all that the bytes do not hold."""
        raise InputError(f"{path}: a TCubeTiling does not hold a {self.name} tiling; name another --kernel")

    def refusal(self, form: str) -> str:
        """Why its tilings cannot be exported in another kernel's format."""
        return f"a {self.name} tiling has no such form; use --format {' or '.join([*self.formats, 'csv'])}"

    def variant(self, tiling: Tiling) -> str:
        """The heading under which the accuracy of such tilings is reported."""
        return self.name

    def lines(self, tiling: Tiling) -> dict[str, str]:
        """The whole tiling, by heading."""
        groups = self.field_groups.items()
        return {heading: assignments({name: tiling[name] for name in names}) for heading, names in groups}

    def highlights(self, tiling: Tiling) -> dict[str, int | str]:
        """The tiling in a few columns of a table."""
        return {}

    def plan(self, job: Job, tiling: Tiling) -> Plan | None:
        """Which core makes which call, and when."""
        return None

    def pieces(self, tiling: Tiling) -> Pieces | None:
        """How C is cut, for a kernel without a plan."""
        return None

    def block_map(self, job: Job, legal: Tiling, given: Tiling) -> BlockMap | None:
        """The time by the sides of the base block, around `legal`, which is `given` or its nearest legal tiling."""
        return None
