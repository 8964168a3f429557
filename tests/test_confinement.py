"""What graded code cannot do, tried only on files, processes and listeners that are set up here."""

import functools
import os
import shutil
import socket
import subprocess
import sys
import sysconfig

import pytest
from support import COURSE, RIGHT, collect, edit, grade, refused, run, scores, write_files

from nnkit.sandbox.launch import NoConfinement
from nnkit.sandbox.plain import pack
from nnkit.sandbox.proof import breaches, prove
from nnkit.sandbox.runner import Limits, Runner

GRADE = "class", "grade", "ex3"
ATTEMPTS = [
    "open(path).read()",
    "open(path, 'a').write('x')",
    "open(path + '.new', 'w')",
    "os.open(path, os.O_RDONLY | os.O_TRUNC)",
    "os.listdir(os.path.dirname(path))",
    "os.remove(path)",
    "os.rename(path, path + '.moved')",
    "os.chmod(path, 0o777)",
    "os.utime(path, (0, 0))",
    "os.link(path, path + '.link')",
    "open(f'/proc/{pid}/environ').read()",
    "os.kill(pid, 15)",
    "os.fork() or os._exit(0)",
    "os.execv(sys.executable, ['python', '-c', ''])",
    "socket.create_connection(('127.0.0.1', port))",
    "resource.prlimit(pid, resource.RLIMIT_NOFILE, (1, 1))",
    "fcntl.fcntl(0, fcntl.F_SETOWN, pid)",
    "open(os.__file__, 'a')",
]


def call(sandbox, body, *arguments):
    source = (
        f"import os, sys, socket, resource, fcntl, gc\ndef f(path=0, pid=0, port=0):\n    {body}"
    )
    with Runner(sandbox, [source], Limits(20, 1024)) as runner:
        return runner.run("f", [[pack(argument) for argument in arguments]])[0]


@pytest.mark.parametrize("attempt", ATTEMPTS)
def test_it_is_refused(confined, tmp_path, attempt):
    path = tmp_path / "private"
    path.write_text("secret")
    before = path.stat()
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        subprocess.Popen(["cat"], stdin=subprocess.PIPE) as bystander,
    ):
        outcome = call(confined, attempt, str(path), bystander.pid, listener.getsockname()[1])
        assert bystander.poll() is None
    assert outcome.error.type == "PermissionError"
    assert (path.stat().st_ctime_ns, os.listdir(tmp_path)) == (before.st_ctime_ns, ["private"])


def test_nothing_private_is_in_its_memory(confined):
    with Runner(confined, [COURSE["ex4"].reference], Limits(1, 1024)):
        pass
    codes = "[o.__name__ for o in gc.get_objects() if isinstance(o, type(f))]"
    assert "gradient_step" not in call(confined, f"gc.unfreeze(); return {codes}").value
    assert "NNKIT_LANG" not in call(confined, "return list(os.environ)").value


def test_the_proof_can_fail(confined, tmp_path):
    attack = functools.partial(breaches, confined)
    prove(attack, [COURSE["ex3"].grader], tmp_path)
    with pytest.raises(NoConfinement, match="os.py"):
        prove(attack, [os.__file__], tmp_path)


def without(tmp_path, *packages):
    """An environment in which these cannot be imported."""
    for name in packages:
        write_files(tmp_path / "broken", {f"{name}/__init__.py": f"raise OSError('no {name}')"})
    (tmp_path / "broken/nnkit").symlink_to(COURSE.root / "autograder/nnkit")
    return {"PYTHONPATH": str(tmp_path / "broken")}


def test_grading_stops_where_the_solutions_could_be_read(new_class, own_course, tmp_path):
    """A reference that is a link into the standard library is beyond Landlock's help."""
    room = new_class(tmp_path, own_course)
    collect(room, {"a": RIGHT})
    reference = own_course / "solutions/ex3/reference.py"
    reference.unlink()
    reference.symlink_to(os.path.join(sysconfig.get_path("stdlib"), "keyword.py"))
    assert "its test failed" in refused(*GRADE, cwd=room, env=without(tmp_path, "deno"))
    assert not list(room.glob("autograded/*"))


def test_webassembly_stands_in_for_native_confinement(room, tmp_path):
    collect(room, {"a": f"import sys\nif sys.platform == 'emscripten':\n    exec({RIGHT!r})"})
    assert scores(grade(room, env=without(tmp_path, "landlock"))) == {"a": 10}


def test_with_neither_grading_stops_until_it_is_allowed(room, tmp_path):
    collect(room, {"a": RIGHT})
    environment = without(tmp_path, "landlock", "deno")
    printed = refused(*GRADE, cwd=room, env=environment)
    assert "no landlock" in printed and "no deno" in printed and "allow_unconfined" in printed
    edit(room / "class.toml", "allow_unconfined = false", "allow_unconfined = true")
    assert scores(grade(room, env=environment)) == {"a": 10}


@pytest.mark.skipif(os.geteuid() != 0 or not shutil.which("setpriv"), reason="already not root")
def test_it_holds_with_no_privilege(room):
    reading = f"exec(open({str(COURSE['ex3'].private / 'reference.py')!r}).read())"
    collect(room, {"honest": RIGHT, "reader": reading})
    powerless = ["setpriv", "--securebits=+noroot", "--bounding-set=-all", "--inh-caps=-all"]
    run(*powerless, sys.executable, "-m", "nnkit", "class", "grade", "ex3", cwd=room)
    assert scores(grade(room)) == {"honest": 10, "reader": 0}
