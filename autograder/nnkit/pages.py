"""Self-contained HTML pages. Whatever is put in one is escaped."""

import functools
import html
import re
from pathlib import Path
from typing import Any

from nnkit.i18n import _, language, points


@functools.cache
def _templates() -> Any:
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals["_"] = lambda message: prose(_(message))
    environment.filters |= {"points": points, "prose": prose, "comment": _comment}
    return environment


def render(template: str, **values: Any) -> str:
    return _templates().get_template(template).render(language=language(), **values)


def prose(text: str) -> str:
    """French puts a space before ? and :, where a line must not break. Indented lines are code."""
    lines = [
        line if line.startswith(" ") else re.sub(r" (?=[?!:;»%])|(?<=«) ", "\u00a0", line)
        for line in text.split("\n")
    ]
    return "\n".join(lines)


def markdown(text: str) -> str:
    """As HTML. Formulas become MathML, which browsers draw by themselves."""
    return _markdown(as_typed=False).render(text)


def _comment(text: str) -> Any:
    from markupsafe import Markup

    return Markup(_markdown(as_typed=True).render(text))


@functools.cache
def _markdown(as_typed: bool) -> Any:
    """`as_typed` is for a text box: its line breaks are meant, and `5$ or 6$` is no formula."""
    from markdown_it import MarkdownIt
    from mdit_py_plugins.dollarmath import dollarmath_plugin

    def keep_punctuation_attached(state: Any) -> None:
        for token in (child for block in state.tokens for child in block.children or ()):
            if token.type == "text":
                token.content = prose(f".{token.content}")[1:]

    parser = MarkdownIt("commonmark", {"html": False, "breaks": as_typed}).enable("table")
    if not as_typed:
        return parser.use(dollarmath_plugin, renderer=_mathml)
    parser.core.ruler.push("punctuation", keep_punctuation_attached)
    return parser.use(dollarmath_plugin, renderer=_typed_mathml, allow_digits=False)


def _mathml(formula: str, options: dict[str, Any]) -> str:
    from latex2mathml.converter import convert

    # A prime is raised already; without a maths font, a superscript one all but vanishes.
    formula = formula.replace("'(", r"\text{′}(")
    return convert(formula, display="block" if options["display_mode"] else "inline")


def _typed_mathml(formula: str, options: dict[str, Any]) -> str:
    try:
        return _mathml(formula.replace("<", r"\lt "), options)  # \text{} lets markup through
    except Exception:  # the converter has no common type for its errors
        return f"<code>{html.escape(formula)}</code>"
