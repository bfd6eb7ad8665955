"""A folder of small images, labelled by their subfolders or by their file names."""

import re
from collections import Counter
from pathlib import Path

import numpy as np

from ...engine.network import Array
from ...problems import Problem, about
from ...samples.table import Column, Role, SampleSet, check_size, default_names, text_column
from ...text import shortened, tr
from .options import Options, Progress, Reading

_ENDINGS = {".png", ".jpg", ".jpeg", ".bmp", ".gif", ".pbm", ".pgm", ".ppm", ".xbm", ".xpm"}
_ENDINGS |= {".tif", ".tiff", ".webp"}
_LARGEST, _SHRUNK = 64 * 64, 32  # larger images get this longer side, unless a size is given
_LUMA = np.array([299, 587, 114])  # whole numbers, so that a grey keeps its exact value


def read(folder: Path, options: Options, progress: Progress) -> Reading:
    paths, others = list[Path](), 0
    for path in folder.rglob("*"):
        progress(0.0)
        if not any(part.startswith(".") for part in path.relative_to(folder).parts):
            is_image = path.suffix.lower() in _ENDINGS
            paths += [path] if is_image else []
            others += not is_image and path.is_file()
    if not paths:
        raise Problem(tr("It is a folder, and there are no images in it."))
    paths.sort()
    labels = _labels(paths, folder)
    note = tr("Classes come from the names: “{name}” is “{label}”.")
    name = shortened(paths[-1].relative_to(folder).as_posix())
    warnings = [note.format(name=name, label=labels[-1])]
    warnings += [tr("{n} other file(s) will be left out.", "", others)] if others else []

    height, width = options.size or _usual_size(paths)
    check_size(len(paths), height * width + 1)
    paths = paths[: options.head]
    pixels, resized = np.empty((height * width, len(paths))), 0
    for index, path in enumerate(paths):
        progress(index / len(paths))
        with about(path):
            pixels[:, index], own_size = _brightness(path, height, width)
        resized += own_size != (height, width)
    if resized and not options.size:
        note = tr("{n} image(s) will be resized to {width} × {height}.", "", resized)
        warnings.append(note.format(width=width, height=height))
    columns = list(map(Column, default_names("p", len(pixels)), pixels))
    columns.append(text_column("class", labels[: len(paths)], Role.TARGET))
    samples = SampleSet.of(columns, named=False, image=(height, width))
    return Reading(samples, Options(size=(height, width)), warnings, True, format="images")


def _labels(paths: list[Path], folder: Path) -> list[str]:
    folders = ["" if path.parent == folder else path.parent.name for path in paths]
    if len(set(folders) - {"", "train", "training", "validation", "test"}) > 1:
        return folders
    names = [re.findall(r"[^\W_]+", path.stem) or [path.stem] for path in paths]
    if all(len(words) == 1 and re.fullmatch(r"\D+\d+", words[0]) for words in names):
        names = [re.findall(r"\D+|\d+", words[0]) for words in names]  # cat1, cat2, dog1
    # Words that every name starts or ends with tell nothing.
    for end in -1, 0:
        while all(len(words) > 1 and words[end] == names[0][end] for words in names):
            for words in names:
                del words[end]
    return min(([words[end] for words in names] for end in (0, -1)), key=_unlikeness)


def _unlikeness(words: list[str]) -> tuple[bool, bool, int]:
    """Classes are words of one sort, rather letters than a counter, and rather few."""
    digits = all(map(str.isdigit, words))
    one_sort = digits or all(map(str.isalpha, words)) or max(map(len, words)) == 1
    return not one_sort, digits, len(set(words))


def _usual_size(paths: list[Path]) -> tuple[int, int]:
    from PySide6.QtGui import QImageReader

    sizes = (QImageReader(str(path)).size() for path in paths[:: len(paths) // 100 + 1])
    counts = Counter((size.height(), size.width()) for size in sizes if not size.isEmpty())
    height, width = max(counts, key=counts.__getitem__, default=(1, 1))
    factor = _SHRUNK / max(height, width) if height * width > _LARGEST else 1
    return max(1, round(height * factor)), max(1, round(width * factor))


def _brightness(path: Path, height: int, width: int) -> tuple[Array, tuple[int, int]]:
    """0 for black to 1 for white, row by row, and the image's own size. Transparent is white."""
    from PySide6.QtCore import Qt
    from PySide6.QtGui import QImage, QImageReader

    reader = QImageReader(str(path))
    reader.setAutoTransform(True)  # phones store a photograph's rotation apart
    image = reader.read()
    if image.isNull():
        raise Problem(tr("It is not an image, or it is damaged."))
    own_size = image.height(), image.width()
    smooth = Qt.TransformationMode.SmoothTransformation
    image = image.scaled(width, height, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)
    image = image.convertToFormat(QImage.Format.Format_RGBA8888_Premultiplied)
    rgba = np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4).astype(np.int64)
    return (rgba[:, :3] + 255 - rgba[:, 3:]).clip(0, 255) @ _LUMA / 255_000, own_size
