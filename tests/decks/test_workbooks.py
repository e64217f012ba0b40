import datetime
import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from openpyxl.chart import BarChart
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tests.decks.readings import notices, read, refusal, situations
from tests.decks.workbooks import (
    bare_xlsx,
    ods_cell,
    ods_row,
    raw_ods,
    raw_xlsx,
    xlsx,
    xlsx_cell,
    zipped,
)

any_xlsx = pytest.mark.parametrize("write", [raw_xlsx, bare_xlsx])


def test_every_sheet_of_situations_is_read_and_the_others_are_reported() -> None:
    book = xlsx(
        Empty=[],
        Help=[["Write one situation on each row."]],
        Deck=[["Ma classe"], [], [None, "Ton", "Situation"], [None, "Sérieuse", "Un."]],
        Coquines=[["Deux."], ["Un."]],
        Menu=[["Ton"], ["Légère"], ["Sérieuse"]],
        hidden=[["Situation"], ["Trois."]],
    )
    assert situations(book) == [("serious", "Un."), ("spicy", "Deux."), ("spicy", "Un.")]
    assert [(notice.code, notice.sheet) for notice in read(book).notices] == [
        ("skipped_sheet", "Help"),
        ("sheet_read", "Deck"),
        ("skipped_title", "Deck"),
        ("sheet_read", "Coquines"),
        ("skipped_sheet", "Menu"),
        ("skipped_hidden_sheet", "hidden"),
        ("repeat_across_sheets", "Coquines"),
    ]


@any_xlsx
def test_shared_strings_lose_their_formatting_and_phonetic_hints(write) -> None:
    strings = "<si><r><t>Un </t></r><r><t>_x005F_x000D_.</t></r><rPh><t>hint</t></rPh></si>"
    book = write('<row><c t="s"><v>0</v></c></row>', strings)
    assert situations(book) == [("light", "Un _x000D_.")]


@any_xlsx
@pytest.mark.parametrize("merges", ["<mergeCells>{}</mergeCells>", "{}"])
def test_a_merged_tone_applies_to_every_row_beside_it(write, merges) -> None:
    first = xlsx_cell("A1", "spicy") + xlsx_cell("B1", "Un.")
    rows = f"<row>{first}</row><row>{xlsx_cell('B2', 'Deux.')}</row>"
    excel = write(rows, after=merges.format('<mergeCell ref="A1:A2"/>'))
    calc = raw_ods(
        ods_row(ods_cell("spicy", 'table:number-rows-spanned="2"') + ods_cell("Un."))
        + ods_row("<table:covered-table-cell/>" + ods_cell("Deux."))
    )
    assert situations(excel) == situations(calc) == [("spicy", "Un."), ("spicy", "Deux.")]


@any_xlsx
def test_a_formula_gives_its_saved_result(write) -> None:
    book = write('<row><c t="str"><f>"U"&amp;"n."</f><v>Un.</v></c></row>')
    assert situations(book) == [("light", "Un.")]


@pytest.mark.parametrize("cell", ["#NAME?", "=B7"])
def test_an_error_or_a_formula_with_no_result_is_refused(cell: str) -> None:
    assert refusal(xlsx(Deck=[["Ton", "Situation"], ["Légère", cell]])) == ("bad_cell", 2)


def test_a_text_that_became_a_date_is_reported() -> None:
    assert notices(xlsx(Deck=[["Situation"], [datetime.date(2024, 1, 2)]])) == [("number_cell", 2)]


@pytest.mark.parametrize(
    "content",
    [
        "<office:annotation><text:p>Hello</text:p></office:annotation>{}",
        "{}<draw:custom-shape><text:p>Hello</text:p></draw:custom-shape>",
        "\n  <text:p/>\n  {}\n",
    ],
)
@pytest.mark.parametrize("kind", ["", 'office:value-type="string" office:string-value=""'])
def test_a_cells_text_is_its_paragraphs_without_comments_or_drawings(content, kind) -> None:
    content = content.format("<text:p>Un <![CDATA[&]]></text:p>\n  <text:p>deux.</text:p>")
    cell = f"<table:table-cell {kind}>{content}</table:table-cell>"
    assert situations(raw_ods(ods_row(cell))) == [("light", "Un &\ndeux.")]


def test_a_libreoffice_sheet_may_be_hidden_and_a_cell_may_be_a_number():
    number = ods_cell("7", 'office:value-type="float" office:value="7"')
    content = f"""<office:document-content><style:style style:name="ta2">
        <style:table-properties table:display="false"/></style:style><office:spreadsheet>
        <table:table table:name="A" table:style-name="ta2">{ods_row(ods_cell("Un."))}</table:table>
        <table:table table:name="B">{ods_row(number)}</table:table>
    </office:spreadsheet></office:document-content>"""
    book = zipped({"content.xml": content})
    assert situations(book) == [("light", "7")]
    assert notices(book) == [("skipped_hidden_sheet", None), ("number_cell", 1)]


def test_an_inline_text_may_be_stored_as_a_value():
    assert situations(bare_xlsx('<row><c t="inlineStr"><v>Un.</v></c></row>')) == [("light", "Un.")]


@any_xlsx
def test_a_cell_in_the_far_corner_is_reported_like_any_other(write) -> None:
    book = write(
        f"<row>{xlsx_cell('A1', 'Situation')}</row><row>{xlsx_cell('A2', 'Un.')}</row>"
        f'<row r="1048576">{xlsx_cell("XFD1048576", "x")}</row>'
    )
    assert situations(book) == [("light", "Un.")]
    assert notices(book) == [("ignored_column", None), ("no_text", 1048576)]


def test_repeated_empty_rows_cost_nothing_and_are_counted() -> None:
    empty = ods_row(ods_cell("", 'table:number-columns-repeated="16384"'), repeats=1_000_000)
    assert notices(raw_ods(empty + ods_row(ods_cell("Un."), repeats=2))) == [("repeat", 1_000_002)]


def test_a_workbook_that_expands_too_far_is_refused() -> None:
    wide = ods_cell("Un.", 'table:number-columns-repeated="1000000000"')
    spaces = '<table:table-cell><text:p><text:s text:c="999999999"/></text:p></table:table-cell>'
    assert refusal(raw_ods(ods_row(wide))) == ("too_many_cells", None)
    assert refusal(raw_ods(ods_row(ods_cell("Un."), 10**9))) == ("too_many_cells", None)
    assert refusal(raw_xlsx("<a>" * 200)) == ("too_many_cells", None)
    assert refusal(raw_ods(ods_row(spaces))) == ("unpacks_too_large", None)
    assert refusal(raw_xlsx(" " * 34_000_000)) == ("unpacks_too_large", None)


def test_a_damaged_workbook_is_refused() -> None:
    entities = '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'
    assert refusal(raw_xlsx("")[:-40]) == ("damaged", None)
    assert refusal(raw_xlsx('<row><c t="s"><v>7</v></c></row>')) == ("damaged", None)
    assert refusal(zipped({"content.xml": entities})) == ("damaged", None)
    assert refusal(zipped({"content.xml": "<a/>"}, zipfile.ZIP_BZIP2)) == ("damaged", None)


def test_a_word_processor_document_is_no_workbook() -> None:
    assert refusal(zipped({"word/document.xml": "<a/>"})) == ("unsupported_format", None)
    assert refusal(zipped({"content.xml": "<text/>"})) == ("unsupported_format", None)


def test_a_text_stored_twice_in_a_renamed_workbook_is_read_once():
    cell = '<c t="inlineStr"><v>Un.</v><is><t>Un.</t></is></c>'
    assert situations(raw_xlsx(f"<row>{cell}</row>", name="workbook2")) == [("light", "Un.")]


def test_a_hidden_row_is_left_out_and_named():
    excel = raw_xlsx(
        f'<row>{xlsx_cell("A1", "Un.")}</row><row hidden="1">{xlsx_cell("A2", "Deux.")}</row>'
    )
    filtered = f'<table:table-row table:visibility="filter">{ods_cell("Deux.")}</table:table-row>'
    for book in (excel, raw_ods(ods_row(ods_cell("Un.")) + filtered)):
        assert situations(book) == [("light", "Un.")]
        assert notices(book) == [("hidden_row", 2)]


def test_an_error_in_a_libreoffice_cell_is_refused():
    error = ods_cell("#NAME?", 'office:value-type="string" calcext:value-type="error"')
    assert refusal(raw_ods(ods_row(ods_cell("Un.")) + ods_row(error))) == ("bad_cell", 2)


def test_what_would_fill_the_memory_is_refused_before_it_is_loaded():
    copies = raw_xlsx('<row><c t="s"><v>0</v></c></row>' * 40, f"<si><t>{'a' * 10**6}</t></si>")
    cell = "<table:table-cell/>"
    grid = raw_ods(ods_row(cell * 2000 + ods_cell("x")) + ods_row(ods_cell("Un.")) * 2000)

    assert refusal(copies) == ("unpacks_too_large", None)
    assert refusal(grid) == ("too_many_cells", None)


@pytest.mark.parametrize(
    "others",
    [
        {"_rels/.rels": "<Relationships><Relationship/></Relationships>"},
        {"xl/looks.xml": "<styleSheet>"},
        {"docProps/app.xml": "<!DOCTYPE a><a>"},
        {"xl/pivotCache/records.xml": "<r>" * 200},
        {
            "xl/sheet.xml": "<x:worksheet xmlns:x='x'><x:sheetData><x:row r='3'>"
            "<x:c t='s' r='$b$3'><x:v>1</x:v></x:c></x:row></x:sheetData></x:worksheet>"
        },
    ],
)
def test_only_the_cells_of_a_workbook_need_to_be_in_order(others):
    book = bare_xlsx('<row><c t="s"><v>1</v></c></row>', "<si/><si><t>Un.</t></si>", others=others)
    assert situations(book) == [("light", "Un.")]


def test_a_chart_sheet_and_the_1904_calendar_change_nothing():
    book = Workbook()
    book.epoch = CALENDAR_MAC_1904
    book.active.append([datetime.date(2024, 1, 2)])
    book.create_chartsheet().add_chart(BarChart())
    book.save(data := io.BytesIO())
    assert situations(data.getvalue()) == [("light", "2024-01-02")]


@pytest.mark.parametrize("style", ['table:style-name="ce1"', 'office:value-type="string"'])
def test_a_libreoffice_sheet_may_be_styled_to_its_edges_and_have_a_stray_cell(style):
    def blank(count):
        return f'<table:table-cell {style} table:number-columns-repeated="{count}"/>'

    top = ods_row(blank(2) + ods_cell("Situation") + blank(16381))
    top += ods_row(blank(16384), 3) + ods_row(blank(2) + ods_cell("Un.") + blank(16381))
    styled = top + ods_row(blank(16384), 1_048_570)
    stray = styled + ods_row(blank(16383) + ods_cell("x"))

    assert situations(raw_ods(styled)) == situations(raw_ods(stray)) == [("light", "Un.")]
    assert notices(raw_ods(styled)) == []
    assert notices(raw_ods(stray)) == [("ignored_column", None), ("no_text", 1_048_576)]
    assert read(raw_ods(stray)).notices[0].values["column"] == "XFD"


def test_a_libreoffice_file_may_have_any_prefixes():
    space = "urn:oasis:names:tc:opendocument:xmlns"
    content = f"""<a:document-content xmlns:a="{space}:office:1.0" xmlns:b="{space}:table:1.0"
        xmlns:c="{space}:text:1.0"><a:body><a:spreadsheet><b:table b:name="Deck"><b:table-row>
        <b:table-cell a:value-type="string"><c:p>Plan b: rows-repeated.</c:p></b:table-cell>
    </b:table-row></b:table></a:spreadsheet></a:body></a:document-content>"""
    assert situations(zipped({"content.xml": content})) == [("light", "Plan b: rows-repeated.")]


def test_an_old_excel_file_is_read():
    book = (Path(__file__).parent / "old-excel.xls").read_bytes()
    assert situations(book) == [("serious", "Un été."), ("serious", "Deux.")]
    assert notices(book) == [("binary_workbook", None)]
