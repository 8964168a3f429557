"""Round trips through files built from Moodle's and Canvas's documented forms."""

import zipfile

import pytest
from support import (
    COURSE,
    MEAN,
    RIGHT,
    collect,
    edit,
    fill,
    grade,
    nnkit,
    refused,
    scores,
    set_by_hand,
    table,
    take,
    zip_of,
)

from nnkit.lms import names

WORKSHEET = """\ufeffIdentifiant,"Nom complet","Adresse de courriel",Statut,Note,"Note maximale",\
"La note peut être modifiée","Dernière modification (travail remis)",\
"Dernière modification (note)","Feedback par commentaires"
Participant11,"Zoé D'Arc",zoe@example.org,Remis,,"20,00",Oui,"lundi 1 février 2027, 10:00",-,
Participant12,"Li Wei",li@example.org,Remis,,"20,00",Oui,"mardi 2 février 2027, 00:30",-,Vu
Participant13,"Li Wei",wei@example.org,Remis,"3,00","20,00",Oui,"lundi 1 février 2027, 09:00",-,
Participant14,"Sam Absent",sam@example.org,"Pas de travail remis","7,50","20,00",Oui,-,-,"À voir"
"""
MOODLE = {
    "Zoé DArc_11_assignsubmission_file/ex3.py": RIGHT,
    "Li Wei_12_assignsubmission_file_/travail.zip": zip_of({"ex3.py": MEAN}),
    "Li Wei_13_assignsubmission_file_ex3 (1).py": RIGHT,
    "lisez-moi.txt": "",
}
GRADEBOOK = """Student,ID,SIS Login ID,Section,Quiz (7),ex3 The loss (8),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,50.00,(read only)
"Martin, Zoé",4021,zm,A,4.00,,80
"Wei, Li",4022,lw,A,,12.00,
"Roy, Sam",4023,sr,A,,EX,
"Student, Test",9,,A,,,
"""
CANVAS = {
    "martinzoé_LATE_4021_998877_ex3-1.py": RIGHT,
    "weili_4022_998878_ex3.py": MEAN,
    "roysam_4023_998879_ex3.py": RIGHT,
}


def without(rows, *titles):
    return [{title: cell for title, cell in row.items() if title not in titles} for row in rows]


def test_french_moodle(room):
    printed = take(room, MOODLE, WORKSHEET)
    assert "lisez-moi.txt could not be matched" in printed
    assert scores(grade(room)) == {"Zoé DArc": 10, "Li Wei 12": 4, "Li Wei 13": 10}
    set_by_hand(room, "Li Wei 12", "loss", 1, "a < b")
    fill(room, "--replace")
    before, after = table(room / "sheet.csv"), table(room / "out.csv")
    comments = "Feedback par commentaires"
    assert [row["Note"] for row in after] == ["20", "10", "20", "7,50"]
    assert [row[comments] for row in after] == ["", "Vu<br>loss: a &lt; b", "", "À voir"]
    assert without(after, "Note", comments) == without(before, "Note", comments)

    nnkit("class", "return", "ex3", cwd=room)
    with zipfile.ZipFile(room / "ex3-feedback.zip") as archive:
        assert len(archive.namelist()) == 3
        assert b"5 / 10" in archive.read("Li Wei_12_assignsubmission_file_/feedback.html")


def test_the_worksheet_brings_times_and_joins_namesakes(room):
    edit(room / "class.toml", "percent_per_day = 0", "percent_per_day = 25")
    nnkit("class", "release", "ex3", "--due", "2027-02-01", cwd=room)
    assert "add --worksheet" in take(room, MOODLE, WORKSHEET)
    grade(room)
    assert "add --worksheet" not in take(room, MOODLE, WORKSHEET, "--worksheet", "sheet.csv")
    assert "had 3 in the file, and now has 20" in fill(room, "ex3", "--replace")
    assert [row["Note"] for row in table(room / "out.csv")] == ["20", "6", "20", "7,50"]
    assert "several students" in refused("class", "extend", "ex3", "Li Wei", "2028-01-01", cwd=room)
    assert scores(grade(room), "total") == {"Zoé DArc": 10, "Li Wei 12": 3, "Li Wei 13": 10}

    # The next assignment has other numbers, in another order.
    sheet = WORKSHEET.replace("nt11", "nt23").replace("nt12", "nt22").replace("nt13", "nt21")
    sigmoid = COURSE["ex1"].reference
    download = {
        f"{who}_assignsubmission_file/ex1.py": code
        for who, code in [("Zoé DArc_23", sigmoid), ("Li Wei_22", sigmoid), ("Li Wei_21", "")]
    }
    take(room, download, sheet, "--worksheet", "sheet.csv", exercise="ex1")
    grade(room, exercise="ex1")
    nnkit("class", "export", "-o", "term.csv", cwd=room)
    rows = {row["email"]: (row["ex1"], row["ex3"]) for row in table(room / "term.csv")}
    assert rows == {
        "zoe@example.org": ("10", "10"),
        "li@example.org": ("10", "3"),
        "wei@example.org": ("0", "10"),
    }


def test_one_student_stays_one_without_a_worksheet(room):
    take(room, {"Zoé Martin_1_assignsubmission_file/ex3.py": RIGHT}, "")
    take(room, {"MARTIN Zoe_2_assignsubmission_file/ex1.py": ""}, "", exercise="ex1")
    assert [path.name for path in (room / "submitted").iterdir()] == ["Zoé Martin"]


def test_a_folder_named_after_a_known_student_is_theirs(room):
    take(room, {"Zoé Martin_1_assignsubmission_file/ex3.py": MEAN}, "")
    collect(room, {"Zoé Martin": RIGHT})
    assert scores(grade(room)) == {"Zoé Martin": 10}


def test_another_assignments_worksheet_is_refused(room):
    take(room, MOODLE, WORKSHEET.replace("Participant1", "Participant9"))
    grade(room)
    assert "lists nobody" in refused(
        "class", "export", "--into", "sheet.csv", "-o", "x.csv", cwd=room
    )


def test_a_groups_mark_goes_to_its_members_and_not_to_its_number(room):
    sheet = "Identifier,Full name,Group,Grade,Maximum grade\n"
    sheet += "Participant 1,A,Team X,,10\nParticipant 2,B,Team X,,10\nParticipant 56,C,Team Y,,10\n"
    take(room, {"Team X_56_assignsubmission_file/ex3.py": MEAN}, sheet)
    grade(room)
    fill(room)
    assert [row["Grade"] for row in table(room / "out.csv")] == ["4", "4", ""]


def test_canvas(room):
    take(room, CANVAS, GRADEBOOK)
    assert scores(grade(room), "late") == {"martinzoé": True, "weili": False, "roysam": False}
    assert "excused" in fill(room, "--replace")
    expected = GRADEBOOK.replace("4.00,,80", "4.00,50,80").replace("12.00", "20")
    assert (room / "out.csv").read_text("utf-8") == expected
    nnkit("class", "return", "ex3", cwd=room)
    assert (
        "martinzoé_LATE_4021_998877_feedback.py"
        in zipfile.ZipFile(room / "ex3-feedback.zip").namelist()
    )


def test_an_unknown_canvas_column_is_not_guessed(room):
    take(room, CANVAS, GRADEBOOK.replace("ex3 The loss", "Homework 2"))
    grade(room)
    assert "--column" in refused(
        "class", "export", "--into", "sheet.csv", "-o", "out.csv", cwd=room
    )
    fill(room, "--column", "Homework 2")
    assert table(room / "out.csv")[2]["Homework 2 (8)"] == "50"


def test_a_worksheet_saved_by_a_french_spreadsheet_on_the_swiss_scale(room):
    edit(room / "class.toml", "# min = 1\n# max = 6\n# step = 0.5", "min = 1\nmax = 6\nstep = 0.5")
    take(room, MOODLE, "")
    rows = ["Notes de la classe;;;;", ";;;;", "Identifiant;Nom complet;Note;Note maximale;"]
    rows += ["Participant11;Zoé D'Arc;;6,00;", "", "Participant12;Li Wei;;6,00"]
    (room / "sheet.csv").write_bytes("\r\n".join(rows).encode("cp1252"))
    grade(room)
    assert "Li Wei 13  has no row" in fill(room)
    assert [(row["Nom complet"], row["Note"]) for row in table(room / "out.csv", ";")] == [
        ("Zoé D'Arc", "6"),
        ("Li Wei", "3"),
    ]


@pytest.mark.parametrize(
    ("entry", "expected"),
    [
        ("A B_1_assignsubmission_file/sub/ex1.py", ("moodle", "A B", "1", "sub/ex1.py")),
        ("All/A B_1_assignsubmission_file_my_ex1.py", ("moodle", "A B", "1", "my_ex1.py")),
        ("Default group_assignsubmission_file/ex1.py", ("moodle", "Default group", "", "ex1.py")),
        ("A_7_assignsubmission_onlinetext/texte.html", ("moodle", "A", "7", "texte.html")),
        ("a_b2_late_40_99_ex_1_2_.py", ("canvas", "a_b2", "40", "ex_1_2_.py")),
        ("LATE_anon_x7Qz_99_ex1.py", ("canvas", "anon x7Qz", "x7Qz", "ex1.py")),
        ("ab_40_text.html", ("canvas", "ab", "40", "text.html")),
    ],
)
def test_entry_names(entry, expected):
    sender, path = names.parse(entry.split("/"))
    assert (sender.source, sender.name, sender.number, path) == expected


def test_another_exercises_download_is_refused(room):
    download = {f"S{i}_{i}_assignsubmission_file/a.py": COURSE["ex1"].reference for i in range(3)}
    (room / "download.zip").write_bytes(zip_of(download))
    assert "answers to ex1" in refused("class", "collect", "ex3", "download.zip", cwd=room)
    assert not list(room.glob("submitted/*"))


def test_the_teachers_mark_for_unreadable_work_is_kept(room):
    take(room, {"Sam Absent_14_assignsubmission_file/ex3.pdf": "x"}, WORKSHEET)
    grade(room)
    assert "No Python file" in fill(room)
    assert table(room / "out.csv")[3]["Note"] == "7,50"
