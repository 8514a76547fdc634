"""A document names a chip file from its own folder, so that the two can move together. In memory, the path is from the
working folder, like any other."""

import logging
import os
from pathlib import Path

from autotune.core.outputs import is_same_file

log = logging.getLogger("autotune")


def _folder_of(document: Path) -> Path:
    return Path(os.path.realpath(document)).parent


def _relative(file: Path, folder: Path) -> str:
    """Links are kept where they can be, and the file's own name always, since it names the chip."""
    plain = os.path.relpath(file, folder)
    return plain if is_same_file(folder / plain, file) else os.path.relpath(file.parent.resolve() / file.name, folder)


def stored_path(chip_file: str, document: Path) -> str:
    """A full path to a file outside the project stays as it is: that file does not move with the document."""
    file, folder = Path(chip_file), _folder_of(document)
    if not os.path.isfile(file):
        return chip_file
    is_outside = file.is_absolute() and not any(map(file.parent.resolve().is_relative_to, (folder, Path.cwd())))
    return chip_file if is_outside else _relative(file, folder)


def found_path(chip_file: str, document: Path) -> str:
    """The stored path itself, if no file is found."""
    file, folder, here = Path(chip_file), _folder_of(document), Path.cwd()
    if file.is_absolute() and os.path.isfile(file):
        return chip_file
    # Standard output and older documents give the path from the folder that the command ran in.
    stated = [folder / file, here / file]
    above = [parent / file for parent in folder.parents]
    moved_apart = [base.joinpath(*file.parts[cut:]) for cut in range(1, len(file.parts)) for base in (folder, here)]
    found = next(filter(os.path.isfile, stated + above + moved_apart), None)
    if found is None:
        return chip_file
    if found not in stated:
        log.warning(f"{document}: its chip file is not at {chip_file}; taking {found}.")
    return _relative(found, here)


def listed_chip(cell: str, table: Path) -> str:
    """The chip that a table's cell names. A file that the working folder lacks is sought from the table's."""
    is_name = not Path(cell).suffix and len(Path(cell).parts) == 1
    beside = _folder_of(table) / cell
    return cell if is_name or os.path.isfile(cell) or not os.path.isfile(beside) else _relative(beside, Path.cwd())
