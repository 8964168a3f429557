"""The commands that the docs show are run as they stand."""

import re
import shlex
import sys

import pytest
from support import MEAN, RIGHT, ROOT, nnkit, run, write_files, zip_of

from nnkit.cli import author, student, teacher

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
DOWNLOADS = {
    "Downloads/submissions.zip": zip_of({"Zoé Martin_7_assignsubmission_file/ex3.py": RIGHT}),
    "Downloads/class.csv": "Name,Group\nZoé Martin,B",
    "Downloads/grades.csv": "Identifier,Grade,Maximum grade\nParticipant 7,,20",
}


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", page.read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "sh")], ids=lambda p: p.name)
def test_the_commands_run(page, own_course, tmp_path):
    home, here, ran = write_files(tmp_path / "home", DOWNLOADS), own_course, 0
    for line in "".join(blocks(page, "sh")).splitlines():
        words = shlex.split(line.replace("~", str(home)), comments=True)
        if words[0] == "cd":
            here = here / words[1]
        elif words[0] in ("nnkit", "nbgrader") and "serve" not in words:  # it has its own tests
            run(sys.executable, "-m", *words, cwd=here, status=int(words[1] == "check"))
            ran += 1
    assert ran


def test_the_readmes_transcript_is_real(desk):
    (transcript,) = blocks(ROOT / "README.md", "console")
    steps = [step.partition("\n") for step in transcript.split("$ nnkit ")[1:]]
    nnkit("fetch", "ex3", cwd=desk)
    for source, (command, _, shown) in zip([MEAN, RIGHT], steps, strict=True):
        (desk / "ex3/ex3.py").write_text(source)
        printed = nnkit(*command.split(), cwd=desk, status=None).stdout
        assert printed.split() == shown.partition("\n\n#")[0].split()


@pytest.mark.parametrize("page", PAGES, ids=lambda p: p.name)
def test_the_commands_and_links_in_the_text_exist(page):
    text = page.read_text("utf-8")
    groups = {"class ": teacher.group, "course ": author.group, "": student.group}
    for group, name, rest in re.findall(r"`nnkit (class |course |)([a-z]+)([^`]*)`", text):
        options = {o for parameter in groups[group].commands[name].params for o in parameter.opts}
        assert set(re.findall(r"(?<!\w)--?[a-z][a-z-]*", rest)) <= options
    for link in re.findall(r"\]\((?!https:)([^)#]+)", text):
        assert (page.parent / link).exists()


def test_the_source_files_that_the_architecture_names_exist():
    text = (ROOT / "docs/architecture.md").read_text("utf-8")
    paths = [p for folder in ("autograder", "tests", "tools") for p in (ROOT / folder).rglob("*")]
    named = re.findall(r"`([\w*/]+\.(?:py|ts|html|css))`", text)
    assert [name for name in named if not any(path.match(name) for path in paths)] == []
