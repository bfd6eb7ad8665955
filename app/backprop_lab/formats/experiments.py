"""An experiment's tables as CSV, or as a workbook with a sheet for each."""

from pathlib import Path

from ..lab.experiments import Experiment
from .files import AnyPath, replacing
from .tables.delimited import write_columns
from .tables.workbook import write_sheets


def write_tables(experiment: Experiment, path: AnyPath, only: int = 0) -> None:
    """A CSV file holds the table at the place `only`."""
    tables = experiment.tables()
    with replacing(path) as file:
        if Path(path).suffix.lower() == ".xlsx":
            write_sheets(tables, file)
        else:
            write_columns(tables[only][1], file)
