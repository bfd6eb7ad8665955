"""Train neural networks by backpropagation, and see how it works.

Without a command, opens the window.
"""

import argparse
import os
import sys

from .. import __version__
from ..problems import Problem
from ..text import tr
from . import COMMANDS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="a lab or sample file to open")
    parser.add_argument("--version", action="version", version=f"Backprop Lab {__version__}")
    parser.usage = "%(prog)s [FILE]\n       %(prog)s COMMAND ..."
    parser.epilog = "commands, each with its own --help:\n" + "\n".join(
        f"  {name:10}{what}" for name, what in COMMANDS.items()
    )


def run(arguments: argparse.Namespace) -> int:
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform not in ("win32", "darwin") and not any(map(os.environ.get, displays)):
        raise Problem(tr("There is no display for the window. The commands in --help need none."))
    from ..gui.application import run_window

    return run_window(arguments.file)
