"""The command line: each command parses, calls one function and prints."""

import contextlib
import gc
import gettext
import io
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

lazy import click

from nnkit import i18n
from nnkit.errors import UserError
from nnkit.i18n import _
from nnkit.student import STATE
lazy from nnkit.cli.root import nnkit
lazy from nnkit.cli.terminal import complain

_TEACHER_PACKAGES = """
babel deno filelock jinja2 latex2mathml markdown_it markupsafe mdit_py_plugins nbgrader openpyxl
platformdirs segno tomlkit tornado tzlocal wheel
"""


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our arrays are small; threads only cost
    gc.set_threshold(50_000)  # imports make many objects and no garbage
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    # Help texts are translated as the commands are imported, and click's own as they are used.
    code = os.environ["LANGUAGE"] = _language(sys.argv[1:])
    gettext.bindtextdomain(gettext.textdomain("nnkit"), i18n.LOCALE_FOLDER)
    with i18n.speaking(code):
        status = _run()
    gc.freeze()  # or Python would go through every object once more on its way out
    sys.exit(status)


def _language(arguments: Sequence[str]) -> str:
    return typed_language(arguments) or _workspaces_language(arguments) or i18n.system_language()


def typed_language(arguments: Sequence[str]) -> str:
    words = [word for argument in arguments for word in argument.split("=", 1)]
    chosen = [after for word, after in zip(words, words[1:]) if word == "--lang"]
    return chosen[-1] if chosen and chosen[-1] in i18n.LANGUAGES else ""


def _workspaces_language(arguments: Sequence[str]) -> str:
    if {"class", "course"} & set(arguments[:1]):
        return ""
    for folder in [Path.cwd(), *Path.cwd().parents]:
        with contextlib.suppress(OSError):
            found = re.search(rb'"language": *"(\w*)"', (folder / STATE).read_bytes())
            return found[1].decode() if found else ""
    return ""


def _run() -> int:
    try:
        return nnkit.main(prog_name="nnkit", standalone_mode=False, windows_expand_args=False) or 0
    except click.ClickException as error:
        error.show()
    except UserError as error:
        complain(str(error))
    except click.Abort:
        complain(_("Interrupted. Nothing was lost: run the command again to finish."))
    except OSError as error:
        message = _("The system refused: {cause}. Put that right, then run the command again.")
        details = ", ".join(str(part) for part in (error.strerror, error.filename) if part)
        complain(message.format(cause=details or error))
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in _TEACHER_PACKAGES.split():
            raise
        complain(_('This needs the teacher extra. In your clone, run: pip install ".[teacher]"'))
    return 2
