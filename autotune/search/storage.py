"""Where studies are kept: in memory, in a journal file, or in PostgreSQL."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from optuna.exceptions import OptunaError
from optuna.storages import BaseStorage, InMemoryStorage, JournalStorage, RDBStorage
from optuna.storages.journal import JournalFileBackend

from autotune.core.errors import InputError
from autotune.core.locks import locked
from autotune.core.outputs import check_writable

CONNECT_SECONDS = 10
ADVISORY_LOCK = int.from_bytes(b"autotune", "big")
_JOURNAL_START = b'{"op_code":'
_URL_FORM = "postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with any @ or ? in the password percent-encoded"
_UNREADABLE_URL = f"--storage: cannot read the URL; write {_URL_FORM}"


class Storage:
    """In memory. The others add a lock between workers, and turn their faults into messages."""

    label = "memory"  # never holds a password

    def __init__(self) -> None:
        self._opened: BaseStorage | None = None

    def _open(self) -> BaseStorage:
        return InMemoryStorage()

    def _locked(self) -> AbstractContextManager[None]:
        return nullcontext()

    @contextmanager
    def exclusive(self) -> Iterator[BaseStorage]:
        """Optuna's storage, which no other worker touches meanwhile."""
        with self._locked():
            self._opened = self._opened or self._open()
            yield self._opened

    def close(self) -> None:
        self._opened = None


class _HeldLock:
    """Stands in for Optuna's lock file, which a killed worker would leave behind."""

    def acquire(self) -> bool:
        return True

    def release(self) -> None:
        return


class Journal(Storage):
    def __init__(self, path: Path) -> None:
        super().__init__()
        check_writable(path)
        self.label = str(path)

    def _damaged(self) -> InputError:
        return InputError(f"--storage: the journal {self.label} is damaged; restore it, or name another")

    def _open(self) -> BaseStorage:
        try:
            with open(self.label, "rb") as file:
                for line in file:  # Optuna overlooks a damaged last line, and would write after it
                    json.loads(line)
            # The base class of Optuna's locks is private.
            return JournalStorage(JournalFileBackend(self.label, _HeldLock()))  # type: ignore[arg-type]
        except (ValueError, LookupError, TypeError, AssertionError, OptunaError):
            raise self._damaged() from None

    def _drop_torn_line(self, file: BinaryIO) -> None:
        """A crash may leave half a record, to which the next would be glued."""
        file.seek(0)
        if not (start := file.read(len(_JOURNAL_START))):
            return
        if not _JOURNAL_START.startswith(start):
            raise InputError(f"--storage: {self.label} is not a study's journal; name a new file")
        file.seek(-1, os.SEEK_END)
        if file.read(1) != b"\n":
            file.seek(0)
            file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))

    @contextmanager
    def _locked(self) -> Iterator[None]:
        try:
            with open(self.label, "a+b") as file, locked(Path(self.label), self.label):
                self._drop_torn_line(file)
                yield
        except json.JSONDecodeError:
            raise self._damaged() from None
        except OSError as error:
            raise InputError(f"--storage: cannot use {self.label}: {error.strerror}") from None


class Postgres(Storage):
    def __init__(self, text: str) -> None:
        from sqlalchemy import NullPool, create_engine, exc, make_url  # 0.15 s, which a journal is spared

        super().__init__()
        try:
            url = make_url(text).set(drivername="postgresql+psycopg")
        except (exc.ArgumentError, ValueError):
            raise InputError(_UNREADABLE_URL) from None
        # Where it is unclear which @ ends the password, a part of it would be taken for the host, and shown.
        if re.search(r"[@?].*@", text) or not all(re.fullmatch(r"[a-z_]+", key) for key in url.query):
            raise InputError(_UNREADABLE_URL)
        self._url = url.update_query_dict({"connect_timeout": str(CONNECT_SECONDS), **url.query})
        port = f":{url.port}" if url.port else ""
        self.label = f"PostgreSQL at {url.host or 'the local socket'}{port}"
        try:
            self._engine = create_engine(self._url, poolclass=NullPool)
        except ImportError:
            raise InputError("--storage: PostgreSQL needs a driver; run `pip install 'psycopg[binary]'`") from None
        except exc.ArgumentError:
            raise InputError(_UNREADABLE_URL) from None

    def _open(self) -> BaseStorage:
        try:
            return RDBStorage(self._url.render_as_string(hide_password=False), {"pool_pre_ping": True})
        except RuntimeError:
            raise InputError(f"--storage: {self.label} has the tables of another version of Optuna") from None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        from sqlalchemy import exc, func, select

        try:
            with self._engine.begin() as connection:  # the server frees the lock when the connection goes
                connection.execute(select(func.pg_advisory_xact_lock(ADVISORY_LOCK)))
                yield
        except (exc.SQLAlchemyError, OptunaError, UnicodeError) as error:
            raise InputError(f"--storage: cannot use {self.label}: {self._reason(error)}") from None

    def _reason(self, error: Exception) -> str:
        """The first line of the driver's own message, without the password."""
        cause = error.__cause__ if isinstance(error, OptunaError) and error.__cause__ else error
        first_line = str(getattr(cause, "orig", cause)).partition("\n")[0]
        reason = " ".join(first_line.split())
        for password in filter(None, (self._url.password, *self._url.normalized_query.get("password", ()))):
            reason = reason.replace(password, "***")
        return reason

    def close(self) -> None:
        if isinstance(self._opened, RDBStorage):
            self._opened.remove_session()
            self._opened.engine.dispose()
        super().close()


def open_storage(given: str | os.PathLike[str] | None) -> AbstractContextManager[Storage]:
    if given is None:
        return closing(Storage())
    text = str(given).strip()
    if re.match(r"postgres(ql)?(\+\w+)?://", text, re.IGNORECASE):
        return closing(Postgres(text))
    text = re.sub(r"^(file|journal)://", "", text)
    # A mistyped URL must not become the name of a file, or be shown.
    if not text or re.search(r"://|:.*@|password\s*=|^postgres(ql)?:", text, re.IGNORECASE):
        raise InputError(f"--storage takes the path of a journal file, or {_URL_FORM}")
    return closing(Journal(Path(text).expanduser()))
