"""A paper as an editable DOCX, with Word's own styles and tables."""

from datetime import UTC, datetime
from io import BytesIO
from typing import Any

import docx
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor

from .content import (
    TEXT_WIDTH,
    Heading,
    Paper,
    Paragraph,
    Picture,
    Progress,
    Table,
    Text,
    printable,
    spans,
)

_PIXEL = 9525  # in English Metric Units
_STYLES = {  # size, and the space before and after, in points
    "Normal": (12, 0, 5),
    "Title": (22, 0, 10),
    "Heading 1": (15, 16, 6),
    "Heading 2": (12, 10, 4),
    "Caption": (9.5, 8, 4),
    "No Spacing": (9.5, 1, 1),
}


def _element(tag: str, **attributes: str) -> Any:
    return OxmlElement(f"w:{tag}", {qn(f"w:{name}"): value for name, value in attributes.items()})


def _blank(title: str) -> Any:
    word: Any = docx.Document()
    facts, page = word.core_properties, word.sections[0]
    facts.title, facts.author, facts.comments = printable(title)[:250], "", ""
    facts.created = facts.modified = datetime.now(UTC)
    page.page_width, page.page_height = Mm(210), Mm(297)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Mm(20)
    for name, (size, before, after) in _STYLES.items():
        style = word.styles[name]
        style.font.size, style.font.color.rgb = Pt(size), RGBColor(0, 0, 0)
        style.paragraph_format.space_before = Pt(before)
        style.paragraph_format.space_after = Pt(after)
    for name in "Normal", "No Spacing":  # every office suite has it, or a face of the same widths
        word.styles[name].font.name = "Times New Roman"
    word.styles["Caption"].font.bold = False
    footer = page.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    footer._p.append(_element("fldSimple", instr="PAGE"))
    return word


def _write(paragraph: Any, text: Text, style: str = "", bold: bool = False) -> Any:
    if style:
        paragraph._p.style = style  # by its id: finding one by name takes a millisecond
    for span in spans(text):
        font = paragraph.add_run(span.text).font
        wanted = {"bold": bold, "italic": span.italic}
        wanted |= {"subscript": span.script == "_", "superscript": span.script == "^"}
        for name in filter(wanted.get, wanted):
            setattr(font, name, True)
    return paragraph


def _add_table(word: Any, table: Table) -> None:
    if table.caption:
        _write(
            word.add_paragraph(), table.caption, "Caption"
        ).paragraph_format.keep_with_next = True
    shares = table.shares()
    grid = word.add_table(0, len(shares), "Table Grid")
    grid.autofit = False
    for column, share in zip(grid.columns, shares, strict=True):
        column.width = round(share * TEXT_WIDTH * _PIXEL)
    numeric = list(map(table.is_numeric, range(len(shares))))
    rows = [table.headings, *table.rows] if table.headings else table.rows
    for number, texts in enumerate(rows):
        row, is_head = grid.add_row(), texts is table.headings
        row._tr.get_or_add_trPr().extend(map(_element, ["cantSplit", *["tblHeader"] * is_head]))
        for cell, text, is_numeric in zip(row.cells, texts, numeric, strict=True):
            paragraph = _write(cell.paragraphs[0], text, "NoSpacing", is_head)
            if is_numeric:
                paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT
            if number < len(rows) - 1 and (number < 3 or len(rows) <= 16):
                paragraph.paragraph_format.keep_with_next = True
            if is_head:
                cell._tc.get_or_add_tcPr().append(_element("shd", val="clear", fill="EEF0F4"))
    after = _write(word.add_paragraph(), table.note, "NoSpacing")
    if not table.note:  # only a gap, which keeps Word from joining two tables
        after.paragraph_format.line_spacing = Pt(4)


def as_docx(paper: Paper, progress: Progress) -> bytes:
    word, result = _blank(paper.title), BytesIO()
    for number, block in enumerate(paper.blocks):
        progress(number / len(paper.blocks))
        if isinstance(block, Heading):
            heading = word.add_heading(printable(block.text), block.level)
            heading.paragraph_format.page_break_before = block.new_page or None
        elif isinstance(block, Paragraph):
            _write(word.add_paragraph(), block.text)
        elif isinstance(block, Picture):
            holder = word.add_paragraph()
            holder.add_run().add_picture(BytesIO(block.png), block.width * _PIXEL)
            holder.paragraph_format.space_before = Pt(8)
            holder.alignment = WD_ALIGN_PARAGRAPH.CENTER
            if block.caption:
                holder.paragraph_format.keep_with_next = True
                _write(word.add_paragraph(), block.caption, "Caption").alignment = holder.alignment
        else:
            _add_table(word, block)
    word.save(result)
    return result.getvalue()
