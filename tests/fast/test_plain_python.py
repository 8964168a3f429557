"""The line at fault in a first course of plain Python: lists, text and dicts."""

import pytest

from nnkit.course.answer import Answer

REFERENCE = """
def guests(names):
    tidy = [name.strip().lower() for name in names]
    return sorted(set(tidy))

def share(done, total):
    return round(100 * done / total, 1)

def clock(minutes):
    return f"{minutes // 60 % 24}:{minutes % 60:02d}"

def place(x, marks):
    return len([mark for mark in marks if mark < x])

def podium(marks, k):
    return sorted(marks, reverse=True)[:k]

def fine(days):
    return min(300, 20 * max(0, days - 14))
"""
CASES = {
    "guests": [
        ([" Zoe", "ada", "Ada ", "bo"],),
        (["max", "Li", "li ", "eve"],),
        (["y ", "X", "x"],),
    ],
    "share": [(1, 3), (2, 7), (5, 6), (4, 9)],
    "clock": [(65,), (600,), (1445,), (1501,), (754,), (3000,)],
    "place": [(x, [2, 4, 6]) for x in (6, 1, 3, 5, 7, 4)] + [(9, [1, 9]), (3, [])],
    "podium": [([3, 9, 4, 7, 1], 2), ([5, 2, 8, 6], 3), ([4, 6, 5], 1), ([1, 2, 3], 3)],
    "fine": [(days,) for days in (20, 3, 40, 15, 14, 29, 31, 0)],
}
GRADER = "from nnkit.graders import kind\n" + "".join(
    f'@kind("{name}", en="cases")\ndef test_{name}(student, rng, sizes):\n'
    f"    student.{name}.matches_reference({cases})\n"
    for name, cases in CASES.items()
)


@pytest.fixture(scope="module")
def located(own_engine):
    engine = own_engine(REFERENCE, GRADER, CASES)

    def locate(source):
        """The message, and the text of the line that it names."""
        first = engine.mark(Answer.of(source), locate=lambda result: result.functions).first_to_fix
        return first.message, source.split("\n")[first.line - 1] if first.line else None

    return locate


@pytest.mark.parametrize(
    ("old", "new", "said", "fix"),
    [
        (".lower()", "", "capitals and small letters", "lower"),
        (".strip()", "", "spaces and other characters", "strip"),
        ("sorted(set(tidy))", "sorted(tidy)", "comes up twice", "set("),
        ("sorted(set(tidy))", "[*dict.fromkeys(tidy)]", "order in which", "sorted"),
        ("round(100 * done / total, 1)", "100 * done / total", "How precisely", "round"),
        ("100 * done", "done", "too large, or too small", "100 *"),
        (":02d", "", "with how many digits", "02d"),
        (" % 24", "", "Think of the limits", "% 24"),
        ("max(0, days - 14)", "(days - 14)", "below 0", "max"),
    ],
)
def test_an_omission_is_named_by_its_subject(located, old, new, said, fix):
    message, _line = located(REFERENCE.replace(old, new))
    assert said in message and fix not in message


@pytest.mark.parametrize(
    ("code", "at", "said"),
    [
        pytest.param(
            "def fine(days):\n    late = days - 14\n    cents = 20 * late\n"
            "    return min(cents, 300)",
            None,
            "below 0",
            id="several lines, and one kind of slip",
        ),
        pytest.param(
            "def place(x, marks):\n    if x <= marks[0]:\n        return 0\n"
            "    if x >= marks[-1]:\n        return len(marks)\n"
            "    for i in range(len(marks)):\n        if x <= marks[i]:\n            return i",
            "x >= marks[-1]",
            "more than one fault",
            id="a wrong value here, and a crash there",
        ),
        pytest.param(
            "def podium(marks, k):\n    left, best = list(marks), []\n    while left:\n"
            "        top = left[0]\n        for mark in left:\n            if mark < left[0]:\n"
            "                top = mark\n        left.remove(top)\n        best.append(top)\n"
            "    return best[:k]",
            "if mark < left[0]",
            "A change to this line would mend it",
            id="a sort by hand is not mended by sorting again",
        ),
        pytest.param(
            "def podium(marks, k):\n    left, best = list(marks), []\n    while left:\n"
            "        top = left[0]\n        for mark in left:\n            if mark > top:\n"
            "                top = mark\n        left.remove(mark)\n        best.append(mark)\n"
            "    return best[:k]",
            "left.remove(mark)",
            "Compare it with your variables",
            id="a loop's variable, used twice after it",
        ),
        pytest.param(
            "def place(x, marks):\n    count = 0\n    for mark in marks:\n        count += 1\n"
            "        if mark >= x:\n            return count\n    return len(marks)",
            "count += 1",
            "when this line runs",
            id="the step that comes too soon",
        ),
        pytest.param(
            "def fine(days):\n    if days > 14:\n        return 20 * (days - 14)\n"
            "    elif days > 29:\n        return 300\n    return 0",
            "elif days > 29",
            "when this line runs",
            id="a branch that is never reached",
        ),
        pytest.param(
            "def place(x, marks):\n    for i in range(len(marks)):\n        if x <= marks[i]:\n"
            "            return i\n        else:\n            return len(marks)\n    return 0",
            "return len(marks)",
            "indentation",
            id="it gives up at the first entry",
        ),
        pytest.param(
            "def place(x, marks):\n    below = [i for i in range(len(marks)) if marks[i] < x]\n"
            "    last = max(below, default=-1)\n    return last",
            "last = ",
            "out by one",
            id="where the variable is set, and not where it is returned",
        ),
    ],
)
def test_the_line(located, code, at, said):
    message, line = located(f"{REFERENCE}\n{code}")
    assert at in (line or "") if at else line is None, message
    assert said in message


def test_short_lists_of_different_lengths_are_shown(located):
    message, _line = located(REFERENCE.replace("[:k]", "[: k + 1]"))
    assert "returned [9, 7, 4]; expected [9, 7]." in message
