"""Set a checkout up to run: a virtual environment, the packages and Qt's system libraries.

This uses the standard library alone, and talks on standard error so that the program's own output
can be piped.
"""

from __future__ import annotations

import ctypes
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = PROGRAMS / ("python.exe" if os.name == "nt" else "python")

# What Qt's wheels expect of the system, each with its Debian package.
QT_LIBRARIES = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxcb.so.1": "libxcb1",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-randr.so.0": "libxcb-randr0",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-render.so.0": "libxcb-render0",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxcb-shm.so.0": "libxcb-shm0",
    "libxcb-sync.so.1": "libxcb-sync1",
    "libxcb-util.so.1": "libxcb-util1",
    "libxcb-xfixes.so.0": "libxcb-xfixes0",
    "libxcb-xkb.so.1": "libxcb-xkb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def prepare(dev: bool = False) -> None:
    """Do whatever is not done yet. `dev` adds the tools for testing."""
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can check)
        sys.exit(f"Backprop Lab needs Python 3.11 or later; this is {sys.version.split()[0]}.")
    try:
        _install_project(dev)
        if sys.platform == "linux":
            _install_qt_libraries()
    except OSError as error:
        sys.exit(f"Setup failed: {error}")
    except KeyboardInterrupt:
        sys.exit("Setup was interrupted. Run the same command to go on.")


def hand_over(*command: str | Path, folder: Path | None = None) -> int:
    """Run a program and return its exit status."""
    # Ctrl+C reaches the program too, which needs time to stop and save.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command, cwd=folder)


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _succeeds(*command: str | Path, quiet: bool = False) -> bool:
    output = subprocess.DEVNULL if quiet else sys.stderr
    return subprocess.call(command, stdout=output, stderr=output) == 0


def _install_project(dev: bool) -> None:
    # An editable install records the checkout's path, so a moved checkout needs a new one.
    state = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    stamp = VENV / "installed.txt"
    wanted = f"{state} dev" if dev else state
    if PYTHON.exists() and stamp.exists() and stamp.read_text().startswith(wanted):
        return
    if not PYTHON.exists():
        _say(f"Creating {VENV}")
        venv.create(VENV, clear=True, symlinks=os.name != "nt")
    if not _install_pip():
        sys.exit("This Python has neither ensurepip nor pip. Install one of them and try again.")
    _say("Installing packages. The first time takes a minute or two.")
    project = f"{ROOT}[dev]" if dev else ROOT
    options = ("--quiet", "--disable-pip-version-check", "--editable")
    if not _succeeds(PYTHON, "-m", "pip", "install", *options, project):
        sys.exit("The packages could not be installed; pip gives the reason above.")
    stamp.write_text(wanted)


def _install_pip() -> bool:
    """Debian ships Python without ensurepip, so there is more than one way to try."""
    ensurepip = (PYTHON, "-m", "ensurepip")
    package = f"python3.{sys.version_info.minor}-venv"
    return (
        _succeeds(PYTHON, "-m", "pip", "--version", quiet=True)
        or _succeeds(*ensurepip, quiet=True)
        or _succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip", quiet=True)
        or (_apt_install([package], "Python's installer") and _succeeds(*ensurepip, quiet=True))
    )


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True


def _has_font() -> bool:
    folders = Path("/usr/share/fonts"), Path("/usr/local/share/fonts")
    return any(any(folder.rglob("*.[ot]t[fc]")) for folder in folders)


def _install_qt_libraries() -> None:
    missing = {name: package for name, package in QT_LIBRARIES.items() if not _loads(name)}
    if not _has_font():
        missing["a font"] = "fonts-dejavu-core"
    # Go on either way: the command line works without them.
    if missing and not _apt_install(list(missing.values()), "The window"):
        _say(f"The window may not open until these are installed: {', '.join(missing)}.")


def _apt_install(packages: list[str], needed_by: str) -> bool:
    """Install Debian packages: at once as root, otherwise through sudo if the user agrees."""
    if not (Path("/etc/debian_version").exists() and shutil.which("apt-get")):
        return False
    _say(f"{needed_by} needs system packages: {' '.join(packages)}")
    apt = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    if os.geteuid() != 0:
        if not (shutil.which("sudo") and _agrees("Install them with sudo?")):
            _say(f"To install them, run as root: apt-get install {' '.join(packages)}")
            return False
        apt.insert(0, "sudo")
    _succeeds(*apt, "update")  # one broken source fails this, yet the install may still work
    return _succeeds(*apt, "install", "--yes", "--no-install-recommends", *packages)


def _agrees(question: str) -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    print(f"{question} [Y/n] ", end="", file=sys.stderr, flush=True)
    answer = sys.stdin.readline()
    return bool(answer) and answer.strip().lower() in ("", "y", "yes")
