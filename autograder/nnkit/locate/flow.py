"""Which statements a value depends on, as far as the text tells."""

import ast
from collections.abc import Callable, Iterator

from nnkit.locate.draft import Draft, main_expression, row_of
from nnkit.locate.trace import name_of

_PLAIN_CALLS = (
    "len range zip enumerate reversed list array asarray copy ravel flatten "
    "float astype zeros empty"
)


def rows_behind(draft: Draft, node: ast.expr, is_right: Callable[[ast.AST], bool]) -> set[int]:
    """The expression's own row, and those of all that leads to it and is not known to be right."""
    rows, pending, met = {row_of(node)}, [node], set()
    while pending:
        for name in ast.walk(pending.pop()):
            if not isinstance(name, ast.Name) or is_right(name):
                continue
            if isinstance(entry := draft.parents[name], ast.Subscript) and is_right(entry):
                continue
            for source in _sources(draft, name, is_right):
                if source not in met:
                    met.add(source)
                    rows |= set() if _is_plain(source) else {row_of(source)}
                    pending += filter(None, [main_expression(source)])
    return rows


def tests_ahead(draft: Draft, node: ast.expr) -> set[int]:
    """The rows of the later tests that read what this expression's statement sets."""
    written = written_by(draft.statement(node))
    choices = (s for s in draft.statements if isinstance(s, ast.If) and row_of(s) > row_of(node))
    return {
        row_of(choice)
        for choice in choices
        if any(getattr(name, "id", "") in written for name in ast.walk(choice.test))
    }


def _sources(
    draft: Draft, name: ast.Name, is_right: Callable[[ast.AST], bool]
) -> Iterator[ast.stmt]:
    """The statements that give a variable, or a call to a helper, its value."""
    around, function = set(draft.ancestors(name)), draft.function(name)
    helper = getattr(function, "name", "")
    parameters = [node.arg for node in ast.walk(function) if isinstance(node, ast.arg)]
    for statement in draft.statements:
        owner = draft.function(statement)
        controls = [
            n for n in draft.ancestors(statement) if isinstance(n, ast.For | ast.While | ast.If)
        ]
        if isinstance(statement, ast.Return) and getattr(owner, "name", "") == name.id:
            if not is_right(draft.parents[name]):
                yield from [statement, *controls]
        elif _calls(statement, helper) and name.id in parameters:
            yield statement
        elif owner in around and name.id in written_by(statement):
            share_a_loop = any(n in around and not isinstance(n, ast.If) for n in controls)
            if row_of(statement) < row_of(name) or share_a_loop:
                yield from [statement, *(n for n in controls if n not in around)]


def _calls(statement: ast.stmt, function: str) -> bool:
    whole = main_expression(statement)
    return whole is not None and any(getattr(n, "id", None) == function for n in ast.walk(whole))


def written_by(statement: ast.stmt) -> set[str]:
    """The variables that it sets, or may change in place."""
    targets = [*getattr(statement, "targets", []), getattr(statement, "target", None)]
    if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call):
        targets.append(getattr(statement.value.func, "value", None))
    names = set()
    for target in targets:
        while isinstance(target, ast.Subscript | ast.Attribute | ast.Call):
            target = target.func if isinstance(target, ast.Call) else target.value
        if isinstance(target, ast.Tuple | ast.List):
            targets += target.elts
        elif isinstance(target, ast.Name):
            names.add(target.id)
    return names


def idle_variables(draft: Draft) -> set[tuple[str, str]]:
    """Those that are set and never read, each with the name of its function."""
    read, written = set(), set()
    for node in draft.parents:
        if isinstance(node, ast.arg | ast.Name):
            scope = getattr(draft.function(node), "name", "")
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
                read |= {(scope, node.id), ("", node.id)}
            else:
                written.add((scope, name_of(node)))
    return written - read


def compares_entries(draft: Draft) -> bool:
    """Whether a loop holds one entry against another, as a sort does."""
    variables = set().union(*map(written_by, draft.statements))

    def is_an_entry(node: ast.expr) -> bool:
        return isinstance(node, ast.Subscript) or getattr(node, "id", "") in variables

    loops = (loop for loop in draft.statements if isinstance(loop, ast.For | ast.While))
    for node in (node for loop in loops for step in loop.body for node in ast.walk(step)):
        match node:
            case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]):
                if is_an_entry(left) and is_an_entry(right):
                    return True
    return False


def writes_in_place(statement: ast.stmt) -> bool:
    targets = getattr(statement, "targets", [])
    return isinstance(statement, ast.AugAssign | ast.Expr) or any(
        isinstance(part, ast.Subscript) for target in targets for part in ast.walk(target)
    )


def only_hands_over(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Return) and _is_plain(statement, f"{_PLAIN_CALLS} int sum")


def _is_plain(statement: ast.stmt, calls: str = _PLAIN_CALLS) -> bool:
    """It only names, measures, picks or converts: the edits would have found a slip there."""
    whole = main_expression(statement)
    if (
        not whole
        or not isinstance(statement, ast.Assign | ast.For | ast.Return)
        or writes_in_place(statement)
    ):
        return False
    for node in ast.walk(whole):
        if isinstance(node, ast.BinOp | ast.Compare | ast.IfExp | ast.Slice | ast.comprehension):
            return False
        called = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else "len"
        if called not in calls.split():
            return False
    return True
