"""What can be wrong with the user's input. Each problem reads the same in window and terminal."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path

from .text import counted, later, shortened, tr


class Problem(ValueError):
    """A cause and its place. Rows and columns count from 1; `name` is the column's."""

    def __init__(
        self, cause: str, *, row: int | None = None, column: int | None = None, name: str = ""
    ) -> None:
        super().__init__(cause)
        self.cause, self.row, self.column, self.name = cause, row, column, name
        self.file = self.sheet = ""
        self.sheets: tuple[str, ...] = ()  # all of the workbook's, to choose another from
        # The column among those read. A file's own numbering counts its empty columns too.
        self.remedy = ""  # a reading option that settles it, given this column
        self.index = column - 1 if column else 0

    def __str__(self) -> str:
        place = [self.file] if self.file else []
        if self.sheet and len(self.sheets) > 1:
            place.append(tr("sheet “{name}”").format(name=shortened(self.sheet)))
        if self.row:
            place.append(tr("row {row}").format(row=self.row))
        if self.column:
            name = f" ({shortened(self.name)})" if self.name else ""
            place.append(tr("column {column}").format(column=self.column) + name)
        return f"{', '.join(place)}: {self.cause}" if place else self.cause

    @property
    def sentence(self) -> str:
        """To stand alone. A file's name keeps its case."""
        text = str(self)
        return text if self.file or not (self.row or self.column) else text[0].upper() + text[1:]


class BadSetting(Problem):
    def __init__(self, setting: str, cause: str) -> None:
        super().__init__(cause)
        self.setting = setting


class Ambiguous(Problem):
    """A file with two readings. The reading option `option` settles it with one of `choices`."""

    def __init__(
        self, cause: str, option: str, choices: tuple[str, ...], row: int | None = None
    ) -> None:
        super().__init__(cause, row=row)
        self.option, self.choices = option, choices


class OverLimit(Problem):
    def __init__(self, what: str, limit: int) -> None:
        super().__init__(
            tr("Too many {what}: the limit is {limit}.").format(what=what, limit=counted(limit))
        )
        self.limit = limit


class Cancelled(Exception):
    """Raised by a progress callback to give up long work."""


# The system's own words come in English only.
_REFUSALS: dict[int | None, str] = {
    errno.ENOENT: later("No such file or folder"),
    errno.EACCES: later("Permission denied"),
    errno.EROFS: later("The disk is read-only"),
    errno.ENOSPC: later("No space left on the disk"),
    errno.EISDIR: later("It is a folder"),
}


@contextmanager
def about(path: str | PathLike[str]) -> Iterator[None]:
    """Name this file in any problem raised within, the system's refusals included."""
    try:
        yield
    except Problem as problem:
        problem.file = problem.file or Path(path).name
        raise
    except OSError as error:
        refusal = Problem(f"{tr(_REFUSALS.get(error.errno, '')) or error.strerror or error}.")
        refusal.file = str(path)
        raise refusal from error
