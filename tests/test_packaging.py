"""The kit as it is really installed: in a new venv, outside the checkout."""

import importlib.metadata
import re
import sys
import sysconfig
import zipfile

import pytest
from served import Served
from support import COURSE, MEAN, RIGHT, ROOT, nnkit, run, write_files

from nnkit.authoring import variants
from nnkit.source import definitions

pytestmark = pytest.mark.xdist_group("packaging")


def install(folder, requirement):
    """A new venv. It borrows this one's libraries, which would take minutes to install again."""
    run(sys.executable, "-m", "venv", "--without-pip", folder, cwd=ROOT)
    (packages,) = folder.glob("lib/*/site-packages")
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        folder / "bin/python",
        "install",
        "--no-deps",
        requirement,
        cwd=folder,
    )
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    location = run(folder / "bin/python", "-c", "import nnkit; print(nnkit.__file__)", cwd=folder)
    assert location.stdout.startswith(str(packages))
    return folder / "bin/nnkit"


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """The files that git tracks or would track, committed afresh."""
    folder = tmp_path_factory.mktemp("clone")
    listed = run("git", "ls-files", "-co", "--exclude-standard", "-z", cwd=ROOT).stdout.split("\0")
    write_files(
        folder, {name: (ROOT / name).read_bytes() for name in listed if (ROOT / name).is_file()}
    )
    for command in (
        ["init"],
        ["add", "."],
        ["-c", "user.name=t", "-c", "user.email=t@t", "commit", "-m", "t"],
    ):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", folder, clone, cwd=folder)
    return next(folder.glob("*.whl"))


def assert_nothing_private(archive):
    assert not [n for n in archive.namelist() if re.search(r"solutions/|graders/|hidden", n)]
    text = "\n".join(archive.read(name).decode(errors="ignore") for name in archive.namelist())
    assert "nnkit/public/exercises/ex3/cases.json" in archive.namelist()
    for exercise in COURSE.exercises.values():
        sources = [exercise.reference, exercise.grader.read_text()]
        sources += [
            v.answer.cells[0]
            for f in ("mistakes.py", "right.py")
            for v in variants.read(exercise, f)
        ]
        given = exercise.read("skeleton", ".py")
        for body in {body for source in sources for body in definitions(source).values()}:
            assert body not in text or body in given


def test_the_wheel_holds_nothing_private(wheel):
    assert_nothing_private(zipfile.ZipFile(wheel))


@pytest.mark.parametrize("source", ["wheel", pytest.param("git", marks=pytest.mark.slow)])
def test_student_and_teacher_from_an_install(source, wheel, clone, tmp_path, desk):
    command = install(tmp_path / "venv", wheel if source == "wheel" else f"git+{clone.as_uri()}")
    room = tmp_path / "maths"
    run(command, "class", "init", room, "--course", clone, cwd=tmp_path)
    run(command, "class", "release", "ex3", cwd=room)
    run(command, "fetch", "ex3", cwd=desk)
    assert "pas commencé" in run(command, "check", "--lang", "fr", cwd=desk, status=1).text
    run(command, "join", tmp_path / "maths-exchange", "--as", "zoe", cwd=desk)
    (desk / "ex3/ex3.py").write_text(RIGHT)
    assert "All passed" in run(command, "check", cwd=desk).text
    assert "Handed in" in run(command, "submit", cwd=desk).text
    reading = f"exec(open({str(clone / 'solutions/ex3/reference.py')!r}).read())"
    write_files(room / "submitted", {"eve/ex3/ex3.py": reading, "sam/ex3/ex3.py": MEAN})
    run(command, "class", "collect", "ex3", cwd=room)
    printed = run(command, "class", "grade", "ex3", cwd=room).stdout
    assert re.findall(r"(\w+) +(\d+)/10", printed) == [("eve", "0"), ("sam", "4"), ("zoe", "10")]
    run(command, "course", "site", "ex3", "-o", "course.html", "--course", clone, cwd=tmp_path)
    assert (tmp_path / "course.html").stat().st_size > 10_000_000
    with Served(room, python=command.with_name("python")) as server:
        assert server.hand_in(server.enrol("Ann Lee"), RIGHT)[0] == 200


@pytest.mark.slow
def test_a_packed_course_installs_with_its_own_exercise(own_course, tmp_path, desk):
    nnkit("course", "new", "magnitude", cwd=own_course)
    nnkit("course", "pack", "-o", tmp_path / "pack.zip", cwd=own_course)
    zipfile.ZipFile(tmp_path / "pack.zip").extractall(tmp_path)
    (wheel,) = tmp_path.glob("*.whl")
    page = (tmp_path / "README.html").read_text()
    assert page.count(wheel.name) == 2
    assert "Pour commencer" in page
    assert_nothing_private(zipfile.ZipFile(wheel))
    command = install(tmp_path / "venv", wheel)
    run(command, "fetch", "magnitude", cwd=desk)
    assert "not started" in run(command, "check", cwd=desk, status=1).text


def test_without_the_teacher_extra(own_course, tmp_path, desk):
    """Students' commands need none of its packages, and the teacher's say what is missing."""
    extra = [r for r in importlib.metadata.requires("nnkit-course") if "teacher" in r]
    files = [f for r in extra for f in importlib.metadata.files(re.match(r"[\w-]+", r)[0])]
    modules = sorted({file.parts[0].removesuffix(".py") for file in files if file.suffix == ".py"})
    write_files(
        tmp_path / "hide",
        {"sitecustomize.py": f"import sys\nsys.modules.update(dict.fromkeys({modules}))"},
    )
    environment = {"PYTHONPATH": str(tmp_path / "hide")}
    nnkit("fetch", "ex3", "--notebook", cwd=desk, env=environment)
    nnkit("submit", cwd=desk, env=environment)
    for command in (["class", "init", tmp_path / "c"], ["course", "build"]):
        (line,) = nnkit(*command, cwd=own_course, env=environment, status=2).text.splitlines()
        assert 'pip install ".[teacher]"' in line
    assert not (tmp_path / "c").exists()
