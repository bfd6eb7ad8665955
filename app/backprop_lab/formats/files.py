"""Writing a file so that a failure leaves the previous one whole."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeAlias

from ..problems import Problem, about
from ..text import tr

AnyPath: TypeAlias = str | os.PathLike[str]


@contextmanager
def _saying_not_saved() -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        problem.cause += " " + tr("It was not saved.")
        raise


@contextmanager
def _draft(path: AnyPath) -> Iterator[tuple[Path, Path]]:
    with _saying_not_saved(), about(path):
        final = Path(path).resolve()
        if final.is_dir():
            raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
        if final.exists() and not os.access(final, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        draft = final.with_name(f".{secrets.token_hex(6)}.part")
        draft.touch(exist_ok=False)
        try:
            yield draft, final
        finally:
            draft.unlink(missing_ok=True)


@contextmanager
def replacing(path: AnyPath) -> Iterator[BinaryIO]:
    """A file to write into, which takes the path's place only once it is complete."""
    with _draft(path) as (draft, final):
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if final.exists():
            shutil.copymode(final, draft)
        draft.replace(final)


def check_writable(path: AnyPath) -> None:
    """Refuse now what `replacing` would refuse after the work is done."""
    with _draft(path):
        pass
