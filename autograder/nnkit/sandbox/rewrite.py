"""The few changes made to a statement before it runs. None moves a line."""

import ast
import re
from collections.abc import Callable
from typing import Any

from nnkit.sandbox import lacking, portable, wide
from nnkit.sandbox.surroundings import Output
from nnkit.source import Statement

Tick = Callable[[], bool]


def helpers(output: Output, tick: Tick | None) -> dict[str, Any]:
    """The names that rewritten code uses."""
    return {
        "__output__": output,
        "__tick__": tick,
        "__attribute__": portable.attribute,
        "__taking__": portable.taking,
        "__widening__": wide.widening,
        "__as_int__": wide.as_int,
    }


def prepared(statement: Statement, with_ticks: bool) -> ast.Module:
    assert statement.node
    tree, text = ast.Module([statement.node], []), statement.text
    # The text is searched first, since most statements need no walk through their tree.
    if "print" in text:
        _cut_printing_loops(tree)
    attributes, keywords = re.findall(r"\.\s*(\w+)", text), re.findall(r"(\w+)\s*=", text)
    if portable.ATTRIBUTES.keys() & attributes or portable.KEYWORDS.keys() & keywords:
        _Portability().visit(tree)
    if lacking.IS_WASM:
        _widen_calls(tree)
    if with_ticks:
        _add_ticks(tree)
    return tree


def _call(helper: str, at: Any, *arguments: ast.expr) -> ast.expr:
    call = ast.Call(ast.Name(helper, ast.Load()), list(arguments), [])
    for node in (call, call.func, *arguments):
        if not hasattr(node, "lineno"):
            ast.copy_location(node, at)
    return call


def _cut_printing_loops(tree: ast.AST) -> None:
    """Make a loop over a range that does nothing but print stop once the output is full."""
    for node in ast.walk(tree):
        match node:
            case ast.For(
                iter=ast.Call(func=ast.Name("range")),
                body=[ast.Expr(ast.Call(func=ast.Name("print")))],
                orelse=[],
            ):
                stop = ast.parse("if __output__.cut: break").body[0]
                node.body.append(ast.increment_lineno(stop, node.lineno - 1))


class _Portability(ast.NodeTransformer):
    """Whether `x.mT` or `f(copy=…)` is portable depends on what x or f turns out to be."""

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        if node.attr in portable.ATTRIBUTES and isinstance(node.ctx, ast.Load):
            return _call("__attribute__", node, node.value, ast.Constant(node.attr))
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        given: Any = tuple(k.arg for k in node.keywords if k.arg in portable.KEYWORDS)
        if given:
            node.func = _call("__taking__", node, node.func, ast.Constant(given))
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        node.body = [self.visit(part) for part in node.body]  # a pattern cannot hold a call
        return node


def _widen_calls(tree: ast.AST) -> None:
    for node in list(ast.walk(tree)):
        match node:
            case ast.Call(func=ast.Name(name)) if name in portable.BUILTINS:
                pass
            case ast.Call():
                node.func = _call("__widening__", node, node.func)
            case ast.Compare(left=ast.Attribute(attr="dtype"), comparators=[ast.Name("int")]):
                node.left = _call("__as_int__", node, node.left)


def _add_ticks(tree: ast.AST) -> None:
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.FunctionDef):
            tick = ast.copy_location(ast.Expr(_call("__tick__", node)), node)
            has_docstring = (
                isinstance(node, ast.FunctionDef) and ast.get_docstring(node) is not None
            )
            node.body.insert(has_docstring, tick)
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _call("__tick__", node.iter))
