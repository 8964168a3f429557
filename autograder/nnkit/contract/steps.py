"""From what a grader hands over to a case: a tuple of arguments, or steps to play."""

import ast
import copy
import dataclasses
from typing import TYPE_CHECKING, Any

from nnkit.contract.call import Case
from nnkit.errors import GradingFault
from nnkit.i18n import _
from nnkit.sandbox import plain
from nnkit.sandbox.script import Script, is_expression

if TYPE_CHECKING:
    from nnkit.contract.contract import Contract


class Steps:
    """Lines of Python that use the student's class, and the values that they name.

        steps("layer = Dense(W, b)", "layer.forward(X)", W=W, b=b, X=X)

    Each line that is an expression gives a result, unless the reference's is None.
    """

    def __init__(self, *lines: str, **values: Any) -> None:
        nodes = ast.walk(ast.parse("\n".join(lines)))
        self.lines, self.named = lines, {node.id for node in nodes if isinstance(node, ast.Name)}
        self.values = {name: value for name, value in values.items() if name in self.named}


Given = tuple[Any, ...] | Steps


def case_of(contract: Contract, function: str, given: Given, with_reference: bool) -> Case:
    changing: list[str] = contract.declared("CHANGES", function, [])
    if not isinstance(given, Steps) and changing:
        names = contract.exercise.parameters[function][: len(given)]
        call = f"{function}({', '.join(names)})"
        given = Steps(
            call, *(name for name in names if name in changing), **dict(zip(names, given))
        )
    if isinstance(given, Steps):
        case = Case(list(given.values.values()), script=_script(contract, given, changing))
    else:
        case = Case(list(given))
    _require_plain(function, _outline(case.arguments, exact=True))
    if with_reference:
        _ask_reference(contract, function, case)
        _require_plain(function, _outline(case.expected, exact=False))
    return case


def _script(contract: Contract, steps: Steps, changing: list[str]) -> Script:
    return Script(
        steps.lines,
        tuple(steps.values),
        uses=tuple(name for name in contract.exercise.parameters if name in steps.named),
        watched=tuple(i for i, line in enumerate(steps.lines) if is_expression(line)),
        changes=tuple(i for i, name in enumerate(steps.values) if name in changing),
    )


def _ask_reference(contract: Contract, function: str, case: Case) -> None:
    arguments, reference = copy.deepcopy(case.arguments), contract.reference
    if not case.script:
        case.expected = plain.loosely(getattr(reference, function)(*arguments))
        return
    values = case.script.play(lambda name: getattr(reference, name), arguments, plain.loosely)
    # What the reference does not return, nobody is asked to.
    results = {i: value for i, value in zip(case.script.watched, values) if value is not None}
    case.script = dataclasses.replace(case.script, watched=tuple(results))
    case.expected = list(results.values())


def _outline(value: Any, exact: bool) -> Any:
    """Its tree without the arrays' entries, of which there may be millions."""
    return plain.to_tree(value, lambda _array: None, exact)


def _require_plain(function: str, tree: Any) -> None:
    if isinstance(tree, dict) and "other" in tree:
        message = _(
            "A case of {function} holds a value of type {name}, which cannot pass between a "
            "grader and an answer. See “What can cross” in docs/authors.md."
        )
        raise GradingFault(message.format(function=function, name=tree["other"]))
    if isinstance(tree, dict | list):
        for part in tree.values() if isinstance(tree, dict) else tree:
            _require_plain(function, part)
