"""Written questions, from the student's file to the teacher's export."""

import json

import pytest
from support import (
    COURSE,
    answered,
    collect,
    edit,
    fill,
    grade,
    gradebook,
    marks,
    moodle,
    nbgrader,
    nnkit,
    notebook_of,
    page_of,
    refused,
    scores,
    set_by_hand,
    stock_scores,
    table,
    take,
    worksheet,
)

from nnkit.course import questions, starter
from nnkit.course.answer import Answer

EX9 = COURSE["ex9"]
SKELETON = (EX9.public / "skeleton.en.py").read_text("utf-8")
PLACEHOLDER = "Write your answer here."
WORDS = "=Rounding <b>errors</b> grow."


def saying(words):
    return SKELETON.replace(PLACEHOLDER, words) + EX9.reference


def mark(room, student, *words):
    return nnkit("class", "mark", "ex9", student, *words, "--question", "smaller_step", cwd=room)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        (SKELETON, ""),
        (saying(""), ""),
        (saying('C:\\users\\N and "quotes"'), 'C:\\users\\N and "quotes"'),
        (saying(f"{PLACEHOLDER}\nRounding."), "Rounding."),
        (SKELETON + "# Rounding.\n", "Rounding."),
        (SKELETON.rstrip('"\n') + "\nNever closed.", "Never closed."),
        ('smaller_step = "Rounding."', "Rounding."),
        (SKELETON + "\nIt is the rounding.\n", "It is the rounding."),
        (SKELETON + "\nprint(1)\n", ""),
        (saying("Rounding.").replace("smaller_step", "its_old_name"), "Rounding."),
        (saying("Déjà vu.").replace("\n", "\r\n"), "Déjà vu."),
        ((EX9.public / "skeleton.fr.py").read_text("utf-8"), ""),
    ],
)
def test_an_answer_is_read_however_it_was_typed(source, words):
    assert questions.answers(EX9, Answer.parse(".py", source.encode())) == {"smaller_step": words}


def test_check_says_whether_it_is_answered(desk):
    nnkit("fetch", "ex9", cwd=desk)
    path = desk / "ex9/ex9.py"
    path.write_text(path.read_text() + EX9.reference)
    assert "not answered" in nnkit("check", cwd=desk, status=None).text
    edit(path, PLACEHOLDER, WORDS)
    result = json.loads(nnkit("check", "--json", cwd=desk).stdout)
    assert (result["score"], result["max_score"]) == (8, 8)
    assert result["questions"] == [{"name": "smaller_step", "answered": True, "max_score": 2}]


def test_an_answer_holds_the_mark_until_it_is_marked(room):
    download = moodle({"Ann_1": saying(WORDS), "Bob_2": saying(PLACEHOLDER)}, "ex9")
    take(room, download, worksheet((1, "Ann", "", "-"), (2, "Bob", "", "-")), exercise="ex9")
    assert "--question smaller_step" in fill(room, "ex9", status=2)
    assert [row["Grade"] for row in table(room / "out.csv")] == ["", "16"]
    assert "not marked yet" in nbgrader("export", cwd=room, status=None).text
    assert marks(room, "ex9 smaller_step", "name", status=2) == {"Ann": "'" + WORDS, "Bob": ""}

    assert "from 0 to 2" in refused(
        "class", "mark", "ex9", "Ann", "3", "--question", "smaller_step", cwd=room
    )
    mark(room, "Ann", "1.5", "--comment", "Say why.")
    fill(room, "ex9")
    assert [row["Grade"] for row in table(room / "out.csv")] == ["19", "16"]
    assert "Say why." in marks(room, "comments", "name")["Ann"]
    page = page_of(room, grade(room, exercise="ex9")["Ann"]["id"], "ex9")
    assert WORDS in page and "1.5" in page and "Say why." in page


def test_a_mark_belongs_to_the_words_that_it_was_given_on(room):
    collect(room, {"a": saying("Rounding.")}, "ex9")
    mark(room, "a", "2")
    assert marks(room, "ex9") == {"a": "10"}
    collect(room, {"a": saying("No idea.")}, "ex9")
    assert marks(room, "ex9", status=2) == {"a": ""}
    mark(room, "a", "0")
    assert marks(room, "ex9") == {"a": "8"}
    mark(room, "a", "--clear")
    assert marks(room, "ex9", status=2) == {"a": ""}


def test_from_a_notebook_through_the_formgrader(room, desk):
    nnkit("class", "release", "ex9", cwd=room)
    nnkit("join", room.parent / "exchange", "--as", "a", cwd=desk)
    nnkit("fetch", "ex9", "--notebook", cwd=desk)
    path = desk / "ex9/ex9.ipynb"
    answered(path, EX9.reference)
    edit(path, PLACEHOLDER, "Rounding errors grow.")
    nnkit("submit", cwd=desk)
    nnkit("class", "collect", "ex9", cwd=room)
    assert scores(grade(room, exercise="ex9"), "total") == {"a": None}
    assert "Rounding errors grow." in (room / "autograded/a/ex9/ex9.ipynb").read_text("utf-8")
    with gradebook(room) as book:
        assert book.find_submission("ex9", "a").needs_manual_grade
    set_by_hand(room, "a", "smaller_step", 1, "Half of it.", exercise="ex9")
    assert stock_scores(room, "ex9") == {"a": 9}
    nnkit("class", "return", "ex9", cwd=room)
    assert "Half of it." in page_of(room, "a", "ex9")


def test_a_students_prose_reaches_the_teacher(room, tmp_path):
    notebook = notebook_of(("markdown", "I was not sure of the sign."), COURSE["ex3"].reference)
    (tmp_path / "a.ipynb").write_text(notebook)
    nnkit("class", "collect", "ex3", tmp_path / "a.ipynb", cwd=room)
    grade(room)
    for folder in ("submitted", "autograded"):
        assert "not sure of the sign" in (room / folder / "a/ex3/ex3.ipynb").read_text("utf-8")


def test_quotes_in_an_answer_cost_no_function(room):
    source = EX9.reference + '\n\nsmaller_step = r"""\nIt is """rounding""" again\n"""\n'
    collect(room, {"a": source}, "ex9")
    result = grade(room, exercise="ex9")["a"]
    assert result["score"] == 8 and result["held"]


def test_words_typed_in_the_questions_own_cell():
    notebook = json.loads(starter.notebook_text(EX9))
    (cell,) = [cell for cell in notebook["cells"] if "nnkit question" in cell["source"]]
    for added in ("", "Rounding."):
        cell["source"] += f"\n{added}"
        answer = Answer.parse(".ipynb", json.dumps(notebook).encode())
        assert questions.answers(EX9, answer) == {"smaller_step": added}


def test_a_question_that_changes_after_the_fetch(new_class, own_course, tmp_path, desk):
    room, fetched = new_class(tmp_path, own_course), starter.script(EX9) + EX9.reference
    collect(room, {"a": fetched.replace(PLACEHOLDER, "Rounding."), "b": fetched}, "ex9")
    edit(own_course / "course.toml", "smaller_step", "why")
    assert "no skeleton asks it" in refused("course", "build", "ex9", cwd=own_course)
    for path in own_course.glob("exercises/ex9/skeleton.*"):
        edit(path, "smaller_step", "why")
    results = grade(room, exercise="ex9")
    assert scores(results, "total") == {"a": None, "b": 8}
    assert scores(results, "lost_to_changes") == {"a": 0, "b": 2}
    (desk / "ex9.py").write_text(fetched)
    assert "newer than this file" in nnkit("check", "--course", own_course, cwd=desk).text
