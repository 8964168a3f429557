"""What runs when a student presses F5 on their file, in Thonny or any other editor."""

import os
import sys


def check(file: str, exercise: str, language: str) -> None:
    """Python looks in the file's own folder first, where a random.py would hide the real one."""
    folder, path = os.path.dirname(os.path.realpath(file)), sys.path[:]
    sys.path[:] = [entry for entry in path if os.path.realpath(entry) != folder]
    for name, module in list(sys.modules.items()):
        location = getattr(module, "__file__", None)
        if (
            name != "__main__"
            and location
            and os.path.dirname(os.path.realpath(location)) == folder
        ):
            del sys.modules[name]
    try:
        from nnkit.cli.editor import check_file

        check_file(file, exercise, language)
    finally:
        sys.path[:] = path
