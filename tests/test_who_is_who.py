"""A mark goes to its own student, and into its own column, or it goes nowhere."""

import itertools
import json
import zipfile

import openpyxl
import pytest
from support import (
    COURSE,
    MEAN,
    RIGHT,
    collect,
    edit,
    fill,
    filled,
    grade,
    hand_in,
    late_policy,
    march,
    marks,
    moodle,
    nnkit,
    notebook_of,
    refused,
    scores,
    set_by_hand,
    table,
    take,
    worksheet,
    write_files,
    zip_of,
)

SIGMOID = COURSE["ex1"].reference
SUBMITTED = "Last modified (submission)"
PUPILS = "Élèves;Né(e) le;Classe\nDUPONT Léa;01/02/2009;1G2\nBEN ALI Yanis;03/04/2009;1G2\n"
PUPILS += "DUPONT Maël;03/04/2009;1G2\n"
MARKS = "Nom;Prénom;Note\nDUPONT;Léa;\nBEN ALI;Yanis;\nDUPONT;Maël;\n"
NAMES = {7: "Ada Quill", 8: "Bo Tarn", 9: "Cy Vole"}


def canvas(*titles, cell=""):
    lines = [["Student", "ID", "SIS Login ID", "Section", *titles]]
    lines += [["    Points Possible", "", "", "", *["50"] * len(titles)]]
    lines += [['"Roy, Ann"', "41", "ar", "A", *[cell] * len(titles)]]
    return "\n".join(map(",".join, lines))


@pytest.mark.parametrize("with_collect", [True, False], ids=["collect", "export"])
@pytest.mark.parametrize(
    ("folders", "groups", "blind"),
    [
        ({"Red_9": RIGHT, "Blue_7": MEAN}, ["Red", "Red", "Blue"], False),
        ({"Red_9": RIGHT, "Blue_7": MEAN}, ["Red", "Red", "Blue"], True),
        ({"1-2_9": RIGHT, "2-1_7": MEAN}, ["1-2", "1-2", "2-1"], False),
        ({"Léquipe_9": RIGHT, "Default group": MEAN}, ["L'équipe"] * 2 + ["Default group"], False),
        (
            {"Red-Ada Quill_7": RIGHT, "Red-Bo Tarn_8": RIGHT, "Blue-Cy Vole_9": MEAN},
            ["Red", "Red", "Blue"],
            False,
        ),
        ({"Participant_7": RIGHT, "Participant_8": RIGHT, "Participant_9": MEAN}, [""] * 3, False),
    ],
    ids=["groups", "blind", "rotated", "cleaned", "old", "revealed"],
)
@pytest.mark.slow
def test_groups_and_blind_marking(room, folders, groups, blind, with_collect):
    late_policy(room)
    rows = [(n, "" if blind else name, g, march(11)) for (n, name), g in zip(NAMES.items(), groups)]
    sheet = worksheet(*rows, columns=("Full name", "Group", SUBMITTED))
    take(room, moodle(folders), sheet, *["--worksheet", "sheet.csv"] * with_collect)
    assert filled(room) == ["18", "18", "7.2"]
    assert sorted(marks(room).values()) == ["3.6", "9", "9"]
    nnkit("class", "return", "ex3", cwd=room)
    entries = zipfile.ZipFile(room / "ex3-feedback.zip").namelist()
    assert sorted(int(name.split("_")[1]) for name in entries) == list(NAMES)


def test_decisions_about_a_group(room):
    rows = [(n, name, "Blue" if n == 9 else "Red") for n, name in NAMES.items()]
    sheet = worksheet(*rows, columns=("Full name", "Group"))
    take(room, moodle({"Red_1": MEAN, "Blue_2": MEAN}), sheet)
    nnkit("class", "mark", "ex3", "Red", "6", cwd=room)  # before its members are known
    assert filled(room) == ["12", "12", "8"]
    nnkit("class", "mark", "ex3", "Red", "7", cwd=room)
    nnkit("class", "mark", "ex3", "Bo Tarn", "8", cwd=room)
    assert filled(room) == ["14", "16", "8"]
    nnkit("class", "drop", "ex3", "Red", cwd=room)
    assert marks(room) == {"Cy Vole": "4"}


def test_anonymous_canvas(room):
    take(room, {"anon_Ab3xZ_901_ex3.py": RIGHT}, canvas("ex3 (55)", cell="N/A"))
    assert "forbids importing marks while grading is anonymous" in fill(room, status=2)
    take(room, {"royann_41_901_ex3.py": RIGHT}, canvas("ex3 (55)"))
    assert filled(room, column="ex3 (55)") == ["50", "50"]
    assert marks(room, key="name") == {"Roy, Ann": "10"}


def test_a_first_name_that_is_a_dot(room):
    sheet = worksheet((1, ". Wirawan", "", "-"), (2, "Bo Tarn", "", "-"))
    take(room, moodle({". Wirawan_1": RIGHT, "Bo Tarn_2": MEAN}), sheet)
    assert filled(room) == ["20", "8"]


@pytest.mark.parametrize("order", [1, -1])
def test_namesakes_with_one_exercise_each(room, order):
    sheet = worksheet((21, "Li Wei", "li@example.org", "-"), (22, "Li Wei", "wei@example.org", "-"))
    steps = [
        lambda: take(room, moodle({"Li Wei_11": SIGMOID}, "ex1"), "", exercise="ex1"),
        lambda: take(room, moodle({"Li Wei_22": MEAN}), sheet, "--worksheet", "sheet.csv"),
    ]
    printed = [step() for step in steps[::order]]
    assert 'nnkit class identify "Li Wei 11" STUDENT' in printed[1]
    assert marks(room, "ex1", key="email") == {"": "10", "wei@example.org": ""}
    nnkit("class", "identify", "Li Wei 11", "li@example.org", cwd=room)
    assert marks(room, "ex1", key="email") == {"li@example.org": "10", "wei@example.org": ""}


@pytest.mark.parametrize("joined_as", ["ar", "ann", "Ann@example.org", "ROY Ann"])
def test_one_student_by_two_routes(room, joined_as):
    if joined_as == "ar":
        (room / "roster.csv").write_text("Login,Email\nar,ann@example.org\n")
    nnkit("class", "release", "ex3", cwd=room)
    hand_in(room, joined_as, RIGHT)
    nnkit("class", "collect", "ex3", cwd=room)
    sheet = worksheet((1, "Ann Roy", "ann@example.org", "Monday, 2 March 2026, 9:05 PM"))
    take(room, moodle({"Ann Roy_1": MEAN}), sheet, "--worksheet", "sheet.csv")
    assert marks(room) == {joined_as: "10"}
    assert filled(room) == ["20"]


def test_a_column_is_not_guessed(room):
    sheet = canvas("Lab: accuracy and precision (1)", "Neural networks 6 (2)")
    take(room, {"royann_41_9_ex6.py": COURSE["ex6"].reference}, sheet, exercise="ex6")
    assert "with --column one of: Lab" in fill(room, "ex6", status=2)
    printed = fill(room, "ex6", "--column", "networks")
    assert 'ex6 went into the column "Neural networks 6 (2)", out of 50' in printed
    assert list(table(room / "out.csv")[1].values())[-2:] == ["", "50"]


def test_a_mark_typed_in_the_lms_stays_and_nnkits_own_follows(room):
    def sheet(*cells):
        rows = [(n, NAMES[n], *pair) for n, pair in zip(NAMES, cells)]
        return worksheet(*rows, columns=("Full name", "Grade", "Feedback comments"))

    take(room, moodle({f"{name}_{n}": MEAN for n, name in NAMES.items()}), sheet(*[("", "")] * 3))
    grade(room)
    set_by_hand(room, "Bo Tarn", "loss", None, "First")
    assert filled(room) == ["8", "8", "8"]
    (room / "sheet.csv").write_text(
        sheet(("12.00", ""), ("8.00", "Hm<br>loss: First"), ("8.00", ""))
    )
    set_by_hand(room, "Bo Tarn", "loss", 1, "Second")
    nnkit("class", "drop", "ex3", "Cy Vole", cwd=room)
    assert filled(room) == ["12.00", "10", ""]
    assert table(room / "out.csv")[1]["Feedback comments"] == "Hm<br>loss: Second"
    assert filled(room, "--replace") == ["8", "10", ""]


@pytest.mark.parametrize(
    "date",
    [
        "Thursday, March 11, 2027, 9:05\u202fPM",
        "jeudi 11 mars 2027, 21:05",
        "11 Mar 2027, 9:05 pm",
        "2027-03-11 21:05:00",
    ],
)
def test_dates_in_each_form(room, date):
    late_policy(room, "2027-03-11 21:00")
    take(
        room, moodle({"Ann_1": RIGHT}), worksheet((1, "Ann", "", date)), "--worksheet", "sheet.csv"
    )
    assert marks(room) == {"Ann": "9"}


@pytest.mark.parametrize(
    ("inside", "zipped", "roster"),
    [("", False, True), ("", True, False), ("rendus/", True, True), ("TP/1G2/", False, False)],
)
def test_files_named_after_students(room, tmp_path, inside, zipped, roster):
    if roster:
        (room / "roster.csv").write_bytes(PUPILS.encode("cp1252"))
    files = {f"{inside}DUPONT Léa.py": RIGHT, f"{inside}BEN-ALI_Yanis_ex3 (1).py": MEAN}
    files[f"{inside}sujet.pdf"] = ""
    write_files(tmp_path, {"in.zip": zip_of(files), "maths/sheet.csv": MARKS})
    source = tmp_path / "in.zip" if zipped else write_files(tmp_path / "in", files)
    printed = nnkit("class", "collect", "ex3", source, cwd=room).text
    assert "new: 2" in printed
    assert ("Nothing from: DUPONT Maël" in printed) == roster
    fill(room)
    assert (room / "out.csv").read_text() == MARKS.replace("Léa;", "Léa;10").replace("is;", "is;4")


def test_a_name_that_does_not_tell_is_held_back(room, tmp_path):
    (room / "roster.csv").write_text(PUPILS, "utf-8")
    files = {"Dupont.py": RIGHT, "yanis.py": MEAN}
    printed = nnkit("class", "collect", "ex3", write_files(tmp_path / "in", files), cwd=room).text
    assert "Dupont could be: DUPONT Léa, DUPONT Maël. Run: nnkit class identify Dupont" in printed
    assert set(marks(room, status=2).values()) == {""}
    nnkit("class", "identify", "--suggested", cwd=room)
    nnkit("class", "identify", "Dupont", "Léa Dupont", cwd=room)
    assert marks(room, key="name") == {"BEN ALI Yanis": "4", "DUPONT Léa": "10", "DUPONT Maël": ""}
    nnkit("class", "identify", "Dupont", "Léa Dupont", "Maël Dupont", cwd=room)  # they were a pair
    assert list(marks(room, key="name").values()) == ["4", "10", "10"]

    again = write_files(tmp_path / "next", dict.fromkeys(files, SIGMOID))
    nnkit("class", "collect", "ex1", again, cwd=room)
    found = marks(room, "ex1", key="name", status=2)
    assert {name for name, mark in found.items() if mark} == {"BEN ALI Yanis"}


def test_a_corrected_identity_takes_the_work_along(room, tmp_path):
    (room / "roster.csv").write_text(PUPILS, "utf-8")
    files = {"Dupont.py": RIGHT, "Dupont (1).py": MEAN}
    nnkit("class", "collect", "ex3", write_files(tmp_path / "in", files), cwd=room)
    for first, second in itertools.permutations(["DUPONT Léa", "DUPONT Maël"]):
        nnkit("class", "identify", "Dupont", first, cwd=room)
        nnkit("class", "identify", "Dupont 1", second, cwd=room)
        assert marks(room, key="name") == {"BEN ALI Yanis": "", first: "10", second: "4"}
    nnkit("class", "identify", "Dupont", "--apart", cwd=room)
    assert marks(room, key="name")["DUPONT Maël"] == ""

    later = write_files(tmp_path / "next", {"Dupont.py": SIGMOID}) / "Dupont.py"
    assert "could be" in nnkit("class", "collect", "ex1", later, cwd=room).text
    assert set(marks(room, "ex1", status=2).values()) == {""}


def test_no_loose_file_is_forgotten(room, tmp_path):
    (room / "roster.csv").write_text("Name,Email\nLi Wu,\nZoé Martin,zoe@example.org\nBo Tarn,\n")
    edit(room / "class.toml", "# weights = { ex1 = 1, ex4 = 2 }", "weights = { ex3 = 1 }")
    files = {"Li Wu/ex3.py": MEAN, "zoe@example.org.py": RIGHT, "ex3.py": RIGHT}
    nnkit("class", "collect", "ex3", write_files(tmp_path / "in", files), cwd=room)
    found = marks(room, "term", key="name", status=2)
    assert (found["Zoé Martin"], found["Bo Tarn"]) == ("100", "")


def test_a_student_who_changes_group_does_not_make_the_others_late(room):
    late_policy(room)
    for second in [("Red", march(9)), ("Blue", march(12))]:
        rows = (
            (7, NAMES[7], "Red", march(9)),
            (8, NAMES[8], *second),
            (9, NAMES[9], "Blue", march(12)),
        )
        sheet = worksheet(*rows, columns=("Full name", "Group", SUBMITTED))
        take(room, moodle({"Red_1": RIGHT, "Blue_2": MEAN}), sheet, "--worksheet", "sheet.csv")
    assert marks(room, status=2) == {"Ada Quill": "10", "Bo Tarn": "", "Cy Vole": "3.2"}


def test_a_wrong_match_can_be_undone(room):
    (room / "roster.csv").write_text("Name\nAnn Roy\n")
    collect(room, {"Roy Ann": RIGHT})
    nnkit("class", "identify", "Roy Ann", "--apart", cwd=room)
    assert marks(room, key="name") == {"Ann Roy": "", "Roy Ann": "10"}


def test_decisions_outlive_an_edited_roster(room):
    (room / "roster.csv").write_text("Name\nAnn Roy\nBob Tarn\n")
    collect(room, {"pc-12": RIGHT})
    nnkit("class", "identify", "pc-12", "Ann Roy", cwd=room)
    nnkit("class", "mark", "ex3", "Bob Tarn", "5", cwd=room)
    (room / "roster.csv").write_text(
        "Nom;Prénom;Email\nTARN;Bob;b@example.org\nROY;Ann;a@example.org"
    )
    assert marks(room, key="email") == {"a@example.org": "10", "b@example.org": "5"}


def test_namesakes_in_a_list_of_names(room):
    collect(room, {"Li Wei": RIGHT, "Ann Roy": MEAN})
    (room / "sheet.csv").write_text("Name,Mark /20\nLi Wei,\nRoy Ann,\nWei Li,\n")
    assert filled(room, column="Mark /20", status=2) == ["", "8", ""]


def test_the_order_of_what_tells_who_is_who_does_not_matter(new_class, tmp_path):
    sheet = worksheet((1, "Ann Roy", "ar@example.org", "-"))
    steps = [
        lambda room: take(room, moodle({"Participant_1": RIGHT}), ""),
        lambda room: collect(room, {"ar": SIGMOID}, "ex1"),
        lambda room: take(room, moodle({"Ann Roy_1": RIGHT}), sheet, "--worksheet", "sheet.csv"),
    ]
    for number, order in enumerate(itertools.permutations(steps)):
        room = new_class(tmp_path / str(number))
        for step in order:
            step(room)
        marks(room)
        (row,) = table(room / "term.csv")
        assert (row["name"], row["ex1"], row["ex3"]) == ("Ann Roy", "10", "10")
        assert len(list(room.glob("submitted/*"))) == 1


def test_workbooks(room, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Élèves"])
    for row in [[], ["Nom", "Prénom", "ex3", "Double"], ["DUPONT", "Léa", None, "=2*C4"]]:
        book.active.append(row)
    book.active.append(["=1+1", "Yanis", "ABS"])
    book.active["A5"].data_type = "s"
    book.active["C4"].font = openpyxl.styles.Font(bold=True)
    book.create_sheet("Other")["A1"] = "mine"
    book.save(tmp_path / "class.xlsx")
    nnkit("class", "init", room, "--roster", tmp_path / "class.xlsx", cwd=room)
    collect(room, {"Lea Dupont": MEAN, "Yanis =1+1": RIGHT})

    nnkit("class", "export", "--into", tmp_path / "class.xlsx", "-o", "out.xlsx", cwd=room)
    out = openpyxl.load_workbook(room / "out.xlsx")
    assert list(out.active.values)[3:] == [
        ("DUPONT", "Léa", 4, "=2*C4"),
        ("=1+1", "Yanis", "ABS", None),
    ]
    assert (out.active["C4"].font.bold, out["Other"]["A1"].value) == (True, "mine")
    nnkit("class", "mark", "ex3", "Lea Dupont", "7.5", "--comment", "=1", cwd=room)
    nnkit("class", "export", "-o", "term.xlsx", cwd=room)
    plain = openpyxl.load_workbook(room / "term.xlsx").active
    assert [row[3] for row in plain.values] == ["ex3", 7.5, 10]
    assert {cell.data_type for row in plain for cell in row} == {"s", "n"}
    (room / "bad.xlsx").write_bytes(zip_of({"a": ""}))
    assert "neither CSV nor" in refused(
        "class", "export", "--into", "bad.xlsx", "-o", "x.csv", cwd=room
    )


def test_canvas_feedback_reads_well_under_the_students_file_name(room):
    uploads = {"a_1_11_ex3.py": MEAN, "b_2_12_ex3.ipynb": notebook_of(MEAN)}
    take(room, uploads | {"c_3_13_work.zip": zip_of({"ex3.py": MEAN})}, "")
    assert set(scores(grade(room)).values()) == {4}
    nnkit("class", "return", "ex3", cwd=room)
    with zipfile.ZipFile(room / "ex3-feedback.zip") as archive:
        script = archive.read("a_1_11_feedback.py").decode()
        cells = json.loads(archive.read("b_2_12_feedback.ipynb"))["cells"]
        assert zipfile.ZipFile(archive.open("c_3_13_feedback.zip")).namelist() == ["feedback.html"]
    compile(script, "ex3.py", "exec")
    assert script.startswith(MEAN)
    assert "# 4 / 10" in script
    assert "average instead of" in " ".join(cells[0]["source"].split())
