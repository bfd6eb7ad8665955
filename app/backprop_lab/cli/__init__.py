"""The `backprop-lab` command."""

import argparse
import importlib
import io
import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from ..formats.languages import LANGUAGES, use_language
from ..problems import Ambiguous, BadSetting, Problem
from ..text import tr

COMMANDS = {
    "inspect": "say how a sample file is read",
    "train": "train on a sample file, or continue a lab",
    "predict": "print a network's answers for new rows, as CSV",
    "sweep": "train many runs and compare them",
    "explain": "print the arithmetic of one update",
    "report": "write a lab's report as DOCX or PDF",
    "worksheet": "write hand-calculation problems with their solutions",
    "export": "write a network as Python, C, ONNX or JSON",
}
BAD_INPUT, INTERRUPTED = 2, 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Problem(f"{message}. See {self.prog} --help.")


def option(name: str) -> str:
    return "--" + name.replace("_", "-")


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a pipe on Windows cannot take α otherwise
    name = words.pop(0) if words and words[0] in COMMANDS else "window"
    command = importlib.import_module(f"{__name__}.{name}")
    parser = _Parser(
        prog="backprop-lab" + (f" {name}" if name in COMMANDS else ""),
        description=command.__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    if name in COMMANDS:
        parser.add_argument("--language", choices=LANGUAGES, default="en", help="of what it writes")
    try:
        parsed = parser.parse_args(words)
        use_language(getattr(parsed, "language", "en"))
        status: int = command.run(parsed)
        sys.stdout.flush()
    except Problem as problem:
        print(f"backprop-lab: {_worded(problem)}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status


def _worded(problem: Problem) -> str:
    if isinstance(problem, BadSetting) and not problem.file:
        return f"{option(problem.setting)}: {problem.cause}"
    if isinstance(problem, Ambiguous):
        ways = [f"{option(problem.option)} {choice}" for choice in problem.choices]
        return f"{problem} " + tr("Say which with {} or {}.").format(*ways)
    if problem.remedy:
        return f"{problem} ({option(problem.remedy)} {problem.index + 1})"
    return str(problem)
