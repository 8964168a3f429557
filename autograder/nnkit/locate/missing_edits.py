"""Edits that add a step after a statement."""

import ast
import itertools
import re
from collections.abc import Iterator

from nnkit.locate import flow, tables
from nnkit.locate.draft import WORD, Line, renamed, row_of
from nnkit.locate.edit import Slip
from nnkit.locate.step import LOOPS, Step, end_of
from nnkit.locate.trace import NUMBERS, NUMERIC, Sort, sort_of

MOST_ALIKE = 5  # variables that could stand for one another


def additions(step: Step) -> Iterator[tuple[Slip, int, list[Line]]]:
    """Each with the lines that it adds."""
    is_an_exit = isinstance(step.node, ast.Return | ast.Break | ast.Continue)
    if is_an_exit or step.line.text.startswith("elif "):
        return
    sorts = _sorts_after(step)
    for slip, cost, text in [*_in_a_loop(step, sorts), *_anywhere(step, sorts)]:
        yield slip, cost, [step.line.saying(text)]
    for text in [*_counterparts(step, sorts), *_updates_of_the_test(step), *_stored_back(step)]:
        yield Slip.MISSING_STEP, 20, [step.line.saying(text)]
    if isinstance(step.node, LOOPS):
        yield from _once_more(step, sorts)
    elif isinstance(step.node, ast.If) and step.loops and not _has_else(step):
        for text in _other_branches(step, sorts):
            yield Slip.MISSING_STEP, 22, [step.line.saying(f"else: {text}")]


def _in_a_loop(step: Step, sorts: dict[str, Sort]) -> Iterator[tuple[Slip, int, str]]:
    if not step.loops:
        return
    ends_a_branch = not step.later and isinstance(step.parent, ast.If)
    ends_a_turn = not step.later and isinstance(step.parent, LOOPS)
    yield Slip.FLOW, 13 if ends_a_branch else 24, "break"
    yield Slip.FLOW, 25, "continue"
    if ends_a_turn:  # what is changed for one turn must be put back
        for entry, name in itertools.product(_entries_used(step), sorts):
            if sorts[name] in NUMERIC:
                yield Slip.MISSING_STEP, 24, f"{entry} = {name}"
    for name, sort in sorts.items():
        for start in tables.PLAIN_VALUES.get(sort, [])[:2]:
            yield Slip.MISSING_STEP, 28, f"{name} = {start}"
        if sort is Sort.LIST and (ends_a_turn or ends_a_branch):
            yield from ((Slip.MISSING_STEP, 24, f"{name}.pop({at})") for at in ("", "0"))
    counters = {name for loop in step.loops for name in flow.written_by(loop)}
    for name, other in itertools.permutations(sorts, 2):
        if name in counters:
            continue
        if {sorts[name], sorts[other]} <= NUMBERS and (ends_a_turn or ends_a_branch):
            yield from ((Slip.MISSING_STEP, 30, f"{name} {sign}= {other}") for sign in "+-%")
        if isinstance(step.variables.get(name), set) and (ends_a_turn or ends_a_branch):
            yield Slip.MISSING_STEP, 22, f"{name}.add({other})"
        if sorts[name] is sorts[other] or {sorts[name], sorts[other]} == NUMBERS:
            yield Slip.MISSING_STEP, 21 if ends_a_turn or ends_a_branch else 34, f"{name} = {other}"


def _anywhere(step: Step, sorts: dict[str, Sort]) -> Iterator[tuple[Slip, int, str]]:
    lists = [name for name, sort in sorts.items() if sort is Sort.LIST]
    for name, other in itertools.product(lists, sorts):
        if name != other:
            cost = 35 if step.later or _is_ever_changed(step, name) else 20
            yield Slip.MISSING_STEP, cost, f"{name}.append({other})"
    ends_a_case = not step.later and isinstance(step.parent, ast.If | ast.While)
    for name in (name for name, sort in sorts.items() if sort is Sort.INTEGER):
        if ends_a_case:
            yield from ((Slip.MISSING_STEP, 22, f"{name} {sign}= 1") for sign in "+-")
        elif step.loops:
            yield Slip.MISSING_STEP, 28, f"{name} += 1"
    if isinstance(step.parent, ast.FunctionDef) and not step.later:
        yield from ((Slip.RETURN, 20, f"return {name}") for name in [*sorts, "True", "False"])
        yield from ((Slip.RETURN, 21, f"return len({name})") for name in lists)


def _is_ever_changed(step: Step, name: str) -> bool:
    """Apart from being set once, to an empty list."""
    writers = (s for s in step.draft.statements if name in flow.written_by(s))
    return [step.draft.lines[row_of(s)].text for s in writers] != [f"{name} = []"]


def _once_more(step: Step, sorts: dict[str, Sort]) -> Iterator[tuple[Slip, int, list[Line]]]:
    """What a loop does as each group ends must be done for the last group too."""
    groups = [name for name, sort in sorts.items() if sort in {Sort.LIST, Sort.TEXT, *NUMBERS}]
    for inner in ast.walk(step.node):
        if isinstance(inner, ast.Return):
            continue
        if isinstance(inner, ast.stmt) and isinstance(step.draft.parents[inner], ast.If):
            block = step.draft.lines[row_of(inner) : end_of(inner)]
            block = [line.shifted(step.line.depth - block[0].depth) for line in block]
            # To store one entry again would only cover up what the loop had put there.
            stores = isinstance(inner, ast.Assign) and flow.writes_in_place(inner)
            cost = 22 if stores else 14
            yield Slip.MISSING_STEP, cost, block
            for name in (name for name in groups if name in block[0].text):
                test = step.line.saying(f"if {name}:")
                yield Slip.MISSING_STEP, cost + 1, [test, *(line.shifted(1) for line in block)]


def _other_branches(step: Step, sorts: dict[str, Sort]) -> Iterator[str]:
    yield from ("return False", "break")
    texts = [*map(repr, tables.PLACEHOLDERS)]
    for name, sort in sorts.items():
        if sort is Sort.LIST:
            yield from (
                f"{name}.append({other})" for other in ["0", *texts, *sorts] if other != name
            )
        elif sort is Sort.TEXT:
            yield from (f"{name} += {other}" for other in sorts if sorts[other] is sort)
            yield from (f"{name} += {text}" for text in texts)
        elif sort is Sort.INTEGER:
            yield f"{name} = 0"


def _counterparts(step: Step, sorts: dict[str, Sort]) -> Iterator[str]:
    """The same short step, for the other list, the other end or the other side."""
    text = step.line.text
    names = [name for name in dict.fromkeys(WORD.findall(text)) if name in sorts]
    is_a_change = flow.writes_in_place(step.node) or re.fullmatch(r"(\w+) = (\w+|.*\b\1\b.*)", text)
    if not is_a_change or len(step.block) > 1 or len(names) > 2:
        return
    choices = [
        [other for other in sorts if sorts[other] is sorts[name]][-MOST_ALIKE:] for name in names
    ]
    for others in itertools.product(*choices):
        if len(set(others)) == len(names) and list(others) != names:
            yield renamed(text, dict(zip(names, others)))
    if "[0]" in text:
        yield text.replace("[0]", "[-1]")


def _updates_of_the_test(step: Step) -> Iterator[str]:
    """At the end of a branch: the best so far is replaced, or a flag is turned off."""
    match getattr(step.parent, "test", None) if not step.later else None:
        case ast.Name() | ast.Attribute() | ast.UnaryOp(ast.Not()) as test:
            flag = step.draft.text(getattr(test, "operand", test))
            yield f"{flag} = not {flag}"
        case ast.expr() as test:
            for found in (node for node in ast.walk(test) if isinstance(node, ast.Compare)):
                for one, other in itertools.permutations([found.left, found.comparators[0]]):
                    if isinstance(one, ast.Name):
                        yield f"{one.id} = {step.draft.text(other)}"


def _stored_back(step: Step) -> Iterator[str]:
    """A new value is worked out from an entry, and the entry keeps the old one."""
    match step.node:
        case ast.Assign([ast.Name(name)], ast.BinOp(ast.Subscript() as entry)):
            yield f"{step.draft.text(entry)} = {name}"


def _entries_used(step: Step) -> list[str]:
    """Those that the statements before it, in its block, set or take as they are."""
    assignments = (earlier for earlier in step.earlier if isinstance(earlier, ast.Assign))
    sides = (side for found in assignments for side in [*found.targets, found.value])
    return [*dict.fromkeys(step.draft.text(s) for s in sides if isinstance(s, ast.Subscript))]


def _has_else(step: Step) -> bool:
    return any(line.text == "else:" and line.depth == step.line.depth for line in step.block)


def _sorts_after(step: Step) -> dict[str, Sort]:
    """Of the variables that can be read once the statement has run."""
    values = dict(step.variables)
    for node in ast.walk(step.node):
        if (
            isinstance(node, ast.Name)
            and isinstance(node.ctx, ast.Store)
            and step.trace.values.get(node)
        ):
            values[node.id] = step.trace.values[node][-1]
    return {name: sort_of(value) for name, value in values.items()}
