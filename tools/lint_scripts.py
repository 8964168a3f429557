"""Checks the layout, the style and the types of the pages' scripts. --fix rewrites their layout."""

import sys

from nnkit.wasm.tools import WEB, Tools, deno_program

tools = Tools()


def deno(*arguments: object) -> None:
    done = tools.run([deno_program(), *map(str, arguments)])
    if done.returncode:
        sys.exit(done.stderr.decode())


checking = [] if "--fix" in sys.argv else ["--check"]
deno("fmt", *checking, "--line-width=100", "--no-config", *WEB.glob("*.ts"))
deno("lint", "--no-config", *WEB.glob("*.ts"))
deno("check", *tools.source("main").parent.glob("*.ts"))
