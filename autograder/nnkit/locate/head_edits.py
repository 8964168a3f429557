"""The slips that people make in a function's first line, or above it."""

import ast
import itertools
from collections.abc import Iterator

from nnkit.contract.call import Call
from nnkit.contract.compare import is_number, size_of
from nnkit.locate.draft import Draft, Line, row_of
from nnkit.locate.edit import Edit, Slip


def parameter_edits(draft: Draft, name: str, asked: list[str]) -> Iterator[Edit]:
    """Two parameters exchanged, where they are not those of the skeleton: `asked`."""
    for function in _functions(draft):
        names = [parameter.arg for parameter in function.args.args]
        if function.name == name and names[: len(asked)] != asked:
            for first, second in itertools.combinations(names[:6], 2):
                lines = _starting_with(draft, function, f"{first}, {second} = {second}, {first}")
                yield Edit(draft, Slip.PARAMETERS, 10, row_of(function), lines=lines)


def special_case_edits(draft: Draft, call: Call) -> Iterator[Edit]:
    """Each starts by giving this call's result, if an argument is empty, alone or very small."""
    for function in (found for found in _functions(draft) if found.name == call.function):
        results = (
            [repr(call.expected)] if size_of(call.expected) <= 1 and not call.case.script else []
        )
        for parameter, argument in zip(function.args.args, call.arguments):
            name = parameter.arg
            tests = [f"{name} == 0", f"{name} <= 0", f"{name} < 2"]
            if not is_number(argument):
                tests = [f"len({name}) == {length}" for length in (0, 1)]
            for test, result in itertools.product(tests, results):
                lines = _starting_with(draft, function, f"if {test}: return {result}")
                yield Edit(draft, Slip.SPECIAL_CASE, 21, row_of(function), lines=lines)


def forgetting_edits(draft: Draft, name: str) -> Iterator[Edit]:
    """Each sets afresh, at every call, a default argument, a global variable, or all of those."""
    for function in _functions(draft):
        given = function.args
        for parameter, value in zip(reversed(given.args), reversed(given.defaults)):
            lines = _starting_with(draft, function, f"{parameter.arg} = {draft.text(value)}")
            yield Edit(draft, Slip.KEPT, 10, row_of(function), value, lines=lines)
        if function.name == name:
            yield from _fresh_globals(draft, function)
        if function.name == "__init__":
            yield from _own_attributes(draft, function)


def _fresh_globals(draft: Draft, function: ast.FunctionDef) -> Iterator[Edit]:
    settings = [statement for statement in draft.tree.body if isinstance(statement, ast.Assign)]
    groups = [[setting] for setting in settings]
    if len(settings) > 1:
        groups.append(settings)
    for group in groups:
        texts = (f"globals()[{draft.text(s.targets[0])!r}] = {draft.text(s.value)}" for s in group)
        lines = _starting_with(draft, function, "; ".join(texts))
        yield Edit(draft, Slip.KEPT, 10 * len(group), row_of(group[0]), lines=lines)


def _own_attributes(draft: Draft, init: ast.FunctionDef) -> Iterator[Edit]:
    """Each gives every object its own value of one of the class's attributes."""
    owner = draft.parents[init]
    if not isinstance(owner, ast.ClassDef) or not init.args.args:
        return
    for setting in owner.body:
        if isinstance(setting, ast.Assign):
            text = f"{init.args.args[0].arg}.{draft.lines[row_of(setting)].text}"
            lines = _starting_with(draft, init, text)
            yield Edit(draft, Slip.KEPT, 10, row_of(setting), lines=lines)


def _functions(draft: Draft) -> list[ast.FunctionDef]:
    return [statement for statement in draft.statements if isinstance(statement, ast.FunctionDef)]


def _starting_with(draft: Draft, function: ast.FunctionDef, text: str) -> list[Line]:
    head = draft.lines[row_of(function)]
    return draft.with_line(row_of(function), head, head.saying(text).shifted(1))
