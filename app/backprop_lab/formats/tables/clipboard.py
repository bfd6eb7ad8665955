"""Cells copied from a spreadsheet or from plain text."""

import csv
import io

from .dialect import find_separator, split_rows


def pasted_cells(text: str) -> list[list[str]]:
    text = text.replace("\r\n", "\n").removesuffix("\n")
    if "\t" not in text and "\n" in text:
        separator = find_separator(text[:30_000])
        if separator != "none":
            return [cells for _, cells in split_rows(text, separator)]
    # Spreadsheets use tabs, and their empty rows keep the rest in place.
    return [cells or [""] for cells in csv.reader(io.StringIO(text), delimiter="\t")]
