"""Reports and worksheets: one content model, written as DOCX or PDF."""

from pathlib import Path

from ...problems import Problem
from ...text import later, tr
from ..files import AnyPath, check_writable, replacing
from .content import Paper, Progress

PAPERS = {"docx": later("Word document"), "pdf": later("PDF document")}


def check_paper_path(path: AnyPath) -> None:
    if Path(path).suffix[1:].lower() not in PAPERS:
        raise Problem(tr("The name must end in .docx or .pdf."))
    check_writable(path)


def write_paper(paper: Paper, path: AnyPath, progress: Progress = lambda _: None) -> None:
    """In the format that the ending names. A PDF needs a Qt application, for its fonts."""
    check_paper_path(path)
    if Path(path).suffix.lower() == ".pdf":
        from .pdf import as_pdf

        content = as_pdf(paper, progress)
    else:
        from .word import as_docx

        content = as_docx(paper, progress)
    with replacing(path) as file:
        file.write(content)
