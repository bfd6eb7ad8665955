import contextlib
import random
import zipfile
from datetime import date

import pytest
import xlsxwriter

from backprop_lab.formats.tables import Options, read_samples, read_text
from backprop_lab.problems import Ambiguous, Cancelled, OverLimit, Problem

ARFF = """% a comment
@RELATION toys
@attribute 'the size' REAL
@attribute colour {red, "dark blue", '?'}
@attribute class {1, 0}
@data
1.5, 'dark blue', 0 % a remark
?, '?', 1, {2}
{0 7}
"""
FANN = "3 2 1\n0 0.5\n1\n1 0\n0\n1 1\n0.25\n"
PROBEN = (
    "bool_in=1\nreal_in=1\nbool_out=0\nreal_out=1\n"
    "training_examples=1\nvalidation_examples=1\ntest_examples=1\n0 0.5 1\n1 0 0\n1 1 0.25\n"
)
SNNS = (
    "SNNS pattern definition file V4.2\ngenerated at noon\n\nNo. of patterns : 3\n"
    "No. of input units : 2\nNo. of output units : 1\nNo. of classes : 2\n"
    "# first\n0\n0.5 1 odd\n1 0 0 even # second\n1 1 0.25\nodd\n"
)
CSV = 'Title\n\na;b;y\n0;0,5;1\n1;0;0\n1;"1";0,25\n'
ROWS = [["0", "0.5", "1"], ["1", "0", "0"], ["1", "1", "0.25"]]


def rows(reading):
    samples = reading.samples
    return list(map(list, zip(*(c.texts() for c in samples.inputs + samples.targets), strict=True)))


def book(path, top=0, **sheets):
    with xlsxwriter.Workbook(path, {"default_date_format": "d.m.yyyy"}) as workbook:
        for name, table in sheets.items():
            sheet = workbook.add_worksheet(name)
            for row, cells in enumerate(table, top):
                sheet.write_row(row, 1, cells)
    return path


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (CSV, "text"),
        (FANN, "fann"),
        (FANN.replace(".", ","), "fann"),
        ("3 2 1\n0 0.5 1\n1 0 0\n1 1 0.25", "fann"),
        (PROBEN, "proben"),
        (SNNS, "snns"),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_content_names_the_format(tmp_path, text, name, encoding):
    (tmp_path / "set.data").write_text(text, encoding, newline="\r\n")
    for reading in read_samples(tmp_path / "set.data"), read_text(text):
        assert (reading.format, rows(reading)) == (name, ROWS)


def test_a_table_of_three_whole_numbers_is_not_fann():
    assert rows(read_text("3 2 1\n4 5 6\n7 8 9\n"))[0] == ["3", "2", "1"]
    assert len(read_text("2 2 1\n4 5 6\n7 8 9\n", Options("space")).samples) == 3


def test_arff_has_quotes_gaps_weights_and_sparse_rows():
    reading = read_text(ARFF)
    assert rows(reading) == [["1.5", "dark blue", "0"], ["", "?", "1"], ["7", "red", "1"]]
    assert reading.samples.inputs[0].name == "the size" and "weights" in reading.warnings[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a,y\n#DIV/0!,1\n2,0\n3,1\n4,1", "row 2, column 1 (a): “#DIV/0!” is not a number"),
        ("size,colour,class", "no samples"),
        (ARFF + "1,green,0", "row 10, column 2 (colour): “green” is not among"),
        (ARFF + "big,red,0", "row 10, column 1 (the size): “big” is not a number"),
        (ARFF + "1,red", "row 10: It has 2 values"),
        (ARFF + "{3 1}", "row 10: A sparse row"),
        (ARFF.replace("REAL", "relational"), "row 3: "),
        (FANN.replace("0.25", "high"), "row 7: “high” is not a number"),
        (FANN.replace("0.25", ""), "9 values in all, but 8 follow"),
        (PROBEN.replace("real_in=1", ""), "lacks real_in"),
        (SNNS.replace("No. of patterns", "No."), "lacks No. of patterns"),
    ],
)
def test_a_fault_is_named(text, words):
    with pytest.raises(Problem) as caught:
        read_text(text)
    assert words.lower() in str(caught.value).lower()


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("a,y\n#N/A,1\n2,0\n#N/A,0\n# a note\n3,1", [["", "1"], ["2", "0"], ["", "0"], ["3", "1"]]),
        ("a,y\n(cm),-\n1,0\n2,1", [["1", "0"], ["2", "1"]]),
        ("a,b,Remarks\n1,0,checked\n2,1,", [["1", "0"], ["2", "1"]]),
        ('a,y [target text]\n1.234,"1,5"', [["1.234", "1,5"]]),
        ("a|y [target]\n1|0\n2|1", [["1", "0"], ["2", "1"]]),
    ],
    ids=["error cells", "units", "remarks", "a label like a decimal", "marks and bars"],
)
def test_what_spreadsheets_leave_in_a_table(text, wanted):
    assert rows(read_text(text)) == wanted


def test_two_readings_are_a_question():
    text = "a\tb\n1,234\t1\n2,500\t0\n"
    with pytest.raises(Ambiguous) as caught:
        read_text(text)
    assert caught.value.option == "decimal"
    assert rows(read_text(text, Options(decimal="point")))[0] == ["1234", "1"]


def test_a_workbook_opens_at_its_first_sheet_of_numbers(tmp_path):
    table = [["day", "a", "b", "y"], [date(2024, 9, 1), 1.234, True, "0,5"]]
    table.append([date(2024, 9, 2), 2, False, 1])
    path = book(tmp_path / "set.xls", 3, Cover=[["Lab 1"]], Data=table, More=[[1, 2], [3, 4]])
    reading = read_samples(path)
    assert rows(reading) == [["1.234", "TRUE", "0.5"], ["2", "FALSE", "1"]]
    assert (reading.found.sheet, reading.sheets) == ("Data", ("Cover", "Data", "More"))
    assert reading.lines.tolist() == [5, 6] and "Cover, More" in reading.warnings[0]
    for sheet in "more", "3":
        assert rows(read_samples(path, Options(sheet=sheet))) == [["1", "2"], ["3", "4"]]
    with pytest.raises(Problem, match=r"no sheet “Less”\. The sheets are Cover, Data, More"):
        read_samples(path, Options(sheet="Less"))


def test_a_message_counts_the_sheets_own_rows_and_columns(tmp_path):
    table = [[n * n, "oops" if n == 5 else n / 2, n % 2] for n in range(20)]
    with pytest.raises(Problem, match="row 9, column 3: “oops”"):
        read_samples(book(tmp_path / "set.xlsx", 3, A=table))


def ods(folder, table):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
        for name in ("table", "office")
    )
    xml = f'<table:table table:name="A" {spaces}>{table}</table:table>'
    with zipfile.ZipFile(folder / "set.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", xml)
    return folder / "set.ods"


def test_ods(tmp_path):
    cell = '<table:table-cell office:value-type="float" office:value="{}"/>'
    table = "".join(
        f"<table:table-row>{''.join(map(cell.format, r))}</table:table-row>" for r in ROWS
    )
    assert rows(read_samples(ods(tmp_path, table))) == ROWS


LONG = {
    "csv": ("a,b,y\n", "{0},0.5,1\n"),
    "data": ("{count} 2 1\n", "{0} 0.5\n1\n"),
    "arff": ("@attribute a real\n@attribute b real\n@attribute y real\n@data\n", "{0},0.5,1\n"),
    "pat": (SNNS[: SNNS.index("No. of classes")].replace(": 3", ": {count}"), "#\n{0} 0.5\n1\n"),
}


def long_text(ending, count=40_000):
    top, row = LONG[ending]
    return top.format(count=count) + "".join(map(row.format, range(count)))


@pytest.mark.parametrize("ending", LONG)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_preview_never_reaches_the_end(tmp_path, ending, encoding):
    path = tmp_path / f"set.{ending}"
    path.write_text(long_text(ending) + "1,oops,2,3\n4,5,6\n", encoding)
    assert rows(read_samples(path, Options(head=50))) == [[str(n), "0.5", "1"] for n in range(50)]
    with pytest.raises(Problem):
        read_samples(path)


def cancel(_):
    raise Cancelled


@pytest.mark.parametrize("ending", [*LONG, "xlsx"])
def test_a_load_can_be_cancelled(tmp_path, ending):
    path = tmp_path / f"set.{ending}"
    book(path, A=ROWS) if ending == "xlsx" else path.write_text(long_text(ending))
    with pytest.raises(Cancelled):
        read_samples(path, progress=cancel)


def test_samples_know_their_rows_far_into_a_file():
    reading = read_text(long_text("csv").replace("\n30000,", "\n\n\n30000,"))
    assert reading.lines[[0, 29_999, 30_000, -1]].tolist() == [2, 30_001, 30_004, 40_003]


@pytest.mark.parametrize(
    ("top", "row", "count", "words"),
    [
        ("a,y\n", "1,0\n", 2_000_001, "samples: the limit is 2,000,000"),
        (LONG["arff"][0], "1,0,1\n", 2_000_001, "samples: the limit is 2,000,000"),
        ("", "1," * 10_000 + "0\n", 3, "columns: the limit is 10,000"),
        ("2000001 1 1\n", "1\n0\n", 3, "samples: the limit is 2,000,000"),
        ("1000000 100 1\n", "1\n0\n", 3, "cells: the limit is 100,000,000"),
    ],
    ids=["csv", "arff", "wide", "fann", "cells"],
)
def test_a_limit_refuses_before_the_long_work(tmp_path, top, row, count, words):
    (tmp_path / "set.txt").write_text(top + row * count)
    with pytest.raises(OverLimit, match=words):
        read_samples(tmp_path / "set.txt", progress=cancel)


def test_the_most_samples_open(tmp_path):
    (tmp_path / "set.csv").write_text("a,y\n" + "1,0\n" * 2_000_000 + ",\n\n" * 9)
    assert len(read_samples(tmp_path / "set.csv").samples) == 2_000_000


def test_a_file_is_limited_in_bytes_and_a_workbook_unpacked(tmp_path, monkeypatch):
    path = book(tmp_path / "set.xlsx", A=ROWS * 100)
    for module, words in ("workbook", "unpacked workbook"), ("options", "sample file"):
        limit = path.stat().st_size - (module == "options")
        monkeypatch.setattr(f"backprop_lab.formats.tables.{module}.MOST_BYTES", limit)
        with pytest.raises(OverLimit, match=words):
            read_samples(path, progress=cancel)


def test_one_far_off_cell_is_over_the_limit(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "set.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write("A1", 1)
        sheet.write("XFD1048576", 2)
    with pytest.raises(OverLimit, match="cells"):
        read_samples(tmp_path / "set.xlsx")


def damaged(content, seed):
    chance, content = random.Random(seed), bytearray(content)
    pieces = [b"", b"\n", b" ", b"0", b"9" * 30, b"-", b"1e999", b"nan", b"\xff", "²".encode()]
    pieces += [bytes([mark]) for mark in b"\"'{}%#?,;=[\\\0"]
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(content) + 1)
        content[start : start + chance.choice([0, 1, 1, 5, 9999])] = chance.choice(pieces)
    return bytes(content)


MARKED = "a [1x1],y [target text],part [part]\n1,u,test\n2,v,training\n"


@pytest.mark.parametrize("text", [CSV, MARKED, ARFF, FANN, PROBEN, SNNS], ids=range(6))
def test_damaged_text_opens_or_is_a_problem(tmp_path, text):
    for seed in range(200):
        (tmp_path / "set.train").write_bytes(damaged(text.encode(), seed))
        with contextlib.suppress(Problem):
            assert len(read_samples(tmp_path / "set.train").samples)


@pytest.mark.parametrize("seed", range(8))
def test_a_damaged_workbook_opens_or_is_a_problem(tmp_path, seed):
    whole, path = book(tmp_path / "whole.xlsx", A=[["a", "b"], [1, 2]]), tmp_path / "set.xlsx"
    path.write_bytes(damaged(whole.read_bytes(), seed))
    with contextlib.suppress(Problem):
        assert len(read_samples(path).samples)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(path, "w") as archive:
        for name in source.namelist():
            content = source.read(name)
            archive.writestr(name, damaged(content, seed) if "sheet1" in name else content)
    with contextlib.suppress(Problem):
        assert len(read_samples(path).samples)


def test_utf_8_with_emoji_is_not_taken_for_cyrillic(tmp_path):
    (tmp_path / "a.csv").write_text("x,y\n" + "1,Give 👨‍🎨 ✅\n2,plain\n" * 30, "utf-8")
    assert read_samples(tmp_path / "a.csv").samples.targets[0].labels[0] == "Give 👨‍🎨 ✅"


def test_an_accent_in_one_code_or_two_is_one_category(tmp_path):
    (path := tmp_path / "set.csv").write_text("x,kind\n1,caf\u00e9\n2,cafe\u0301\n3,tea\n", "utf-8")
    assert list(read_samples(path).samples.targets[0].categories) == ["caf\u00e9", "tea"]


def test_totals_are_skipped_in_a_table_that_starts_in_the_second_column():
    reading = read_text(
        ",a,b,y\n" + "".join(f",{','.join(row)}\n" for row in ROWS) + ",Total,1,2\n"
    )
    assert rows(reading) == ROWS


SHOPS = "shop,size,sales\nA,10,3.5\nB,12,4.5\nC,11,2\n"
MORE = "D,14,6\nE,9,1.5\nF,13,2.5\n"


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        (SHOPS + MORE + "Grand Total,69,20\n", "row 8"),
        (SHOPS + MORE + ",69,20\n", "row 8"),
        (SHOPS + MORE + "Class average,11.5,3.33\nSource: ourselves\n", "rows 8, 9"),
        (SHOPS + "N Average,11,3.33\n" + MORE + "S Average,12,3.33\n", "rows 5, 9"),
        (SHOPS + MORE + "Average,11.5,3.3\nSt. dev.,1.9,1.7\nMax,14,6\n", "rows 8, 9, 10"),
        (SHOPS + MORE + "Min,9,1.5\nMax,14,6\n", "rows 8, 9"),
        (SHOPS + "Total,33,10\n" + MORE + "Total,36,10\n", "rows 5, 9"),
        (SHOPS + "North Total,11,10\n" + MORE + "South Total,12,10\nTotal,,20\n", "rows 5, 9, 10"),
    ],
)
def test_totals_are_no_samples(text, skipped):
    reading = read_text(text)
    assert rows(reading) == rows(read_text(SHOPS + MORE))
    assert reading.warnings[0].endswith(f"skipped in {skipped}.")


@pytest.mark.parametrize(
    "text",
    [
        SHOPS + MORE + "Max,10,3\n",
        SHOPS + MORE + "Total,10,3\n",
        SHOPS + "average,11,3.33\n" + MORE,
        "grade,y\naverage,16\naverage,29\naverage,2\n",
        "price,safety\nlow,good\nhigh,good\nlow,poor\nhigh,poor\naverage,poor\n",
        "after,heat\nat 1 min,9\nat 2 min,5\nat 3 min,5\nat 4 min,5\n",
        SHOPS + MORE + "Average,14,6\n",
        "a,b,y\n0,0,0\n0,2,2\n2,0,2\n2,2,4\n1,1,2\n",
        SHOPS + "average,13,4\n" + MORE + "average,10,3\n",
        "x,y\n" + "".join(f"{2**n},{2**n}\n" for n in range(30)),
        "a,b,y\n1,0,0\n0,1,0\n0,0,1\n1,1,1\n",
    ],
)
def test_samples_that_look_like_totals_are_kept(text):
    assert len(read_text(text).samples) == text.count("\n") - 1


def test_a_word_counts_as_missing_once_the_column_is_said_to_hold_numbers():
    text = "a,y\n" + "".join(f"{'oops' if n == 2 else n * 1.5},{n % 2}\n" for n in range(20))
    assert read_text(text, Options(numbers=("a",))).samples.inputs[0].texts()[1:4] == [
        "1.5",
        "",
        "4.5",
    ]


def test_sums_beside_the_table_are_not_its_target(tmp_path):
    table = [["a", "b", "result"], *([n * n, n / 4, n % 2] for n in range(12))]
    table[0] += ["", "", "Value"]
    table[2] += ["", "mean a", 42.2]
    reading = read_samples(book(tmp_path / "set.xlsx", A=table))
    assert rows(reading)[1] == ["1", "0.25", "1"] and len(reading.warnings) == 2


def test_a_cover_with_a_few_numbers_is_passed_over(tmp_path):
    cover, data = [["Group", 42], ["Year", 2024]], [list(map(float, row)) for row in ROWS]
    assert rows(read_samples(book(tmp_path / "set.xlsx", Cover=cover, Data=data))) == ROWS


def test_a_merged_label_counts_for_each_of_its_rows(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "set.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column("B3", ["size", 1.5, 2.5, 3.5, 4.5])
        sheet.write("C3", "kind")
        sheet.merge_range("C4:C5", "cat")
        sheet.merge_range("C6:C7", "dog")
    cell = '<table:table-cell office:value-type="float" office:value="{}" {}/>'.format
    table = "".join(
        f"<table:table-row>{cell(n + 1.5, '')}"
        + ("<table:covered-table-cell/>" if n % 2 else cell(n, 'table:number-rows-spanned="2"'))
        + "</table:table-row>"
        for n in range(4)
    )
    assert [kind for _, kind in rows(read_samples(tmp_path / "set.xlsx"))] == [
        "cat",
        "cat",
        "dog",
        "dog",
    ]
    assert [kind for _, kind in rows(read_samples(ods(tmp_path, table)))] == ["0", "0", "2", "2"]


def test_a_far_off_cell_in_ods_is_over_the_limit(tmp_path):
    one = '<table:table-cell office:value-type="float" office:value="1"/>'
    gap = '<table:table-cell table:number-columns-repeated="9000"/>'
    parts = ("", one), (' table:number-rows-repeated="90000"', gap), ("", gap + one)
    table = "".join(f"<table:table-row{more}>{cells}</table:table-row>" for more, cells in parts)
    with pytest.raises(OverLimit, match="cells"):
        read_samples(ods(tmp_path, table))


def test_an_average_under_the_names_leaves_the_row_numbers_ignored():
    reading = read_text("No,Name,a,y\n1,Ann,2,5\n2,Bo,4,7\n3,Bo,9,3\n,Average,5,5\n")
    assert len(reading.samples) == 3 and reading.samples.columns[0].role == "ignored"


def test_every_question_for_a_network_is_kept():
    text = "quality,size\nGood,4\nPoor,6\nAverage,5\n"
    assert len(read_text(text, Options(predicting=("quality", "size"))).samples) == 3


def test_a_header_of_two_rows():
    reading = read_text("Group,Size,,Mass\n,Length,Width,\nA,4.25,0.29,5.41\nA,1.5,0.3,2.5\n")
    assert [each.name for each in reading.samples.columns] == ["Group", "Length", "Width", "Mass"]


def test_a_misspelt_class_is_pointed_out():
    reading = read_text("x,y\n" + "1.5,pass\n2.5,fail\n" * 12 + "7,pas\n")
    assert reading.warnings == ["Only one sample is “pas”. Is it a slip for “pass”?"]


@pytest.mark.parametrize("text", ["a,b,y\n1,2,n\n2,3,y\n3,1,n\n", "x,y\n1.5,n\n2,y\n3,n\n"])
def test_a_class_may_share_the_name_of_its_column(text):
    samples = read_text(text).samples
    assert (len(samples), samples.targets[0].name) == (3, "y")
