"""What newer Pythons read and the oldest supported one cannot, where the parser does not say so."""

import ast
import io
import re
import sys

OLDEST_PYTHON = 3, 10


def require_old_syntax(text: str, tree: ast.AST) -> None:
    if sys.version_info >= (3, 11) and re.search(r"[\[,:]\s*\*", text):
        _require_no_bare_star(tree)
    if sys.version_info >= (3, 12) and re.search(r"""[fF][rR]?["']""", text):
        _require_old_f_strings(text)


def _too_recent(what: str, line: int, since: str) -> SyntaxError:
    """In the words of the parser's own refusals."""
    message = f"{what} is only supported in Python {since} and greater"
    return SyntaxError(message, ("", line, 0, ""))


def _require_no_bare_star(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(slice=ast.Tuple(parts) as index):
                has_star = any(isinstance(part, ast.Starred) for part in parts)
                starts = index.lineno, index.col_offset
                if has_star and starts == (parts[0].lineno, parts[0].col_offset):  # no ( before
                    raise _too_recent("* in an index", node.lineno, "3.11")
            case ast.arg(annotation=ast.Starred()):
                raise _too_recent("* in an annotation", node.lineno, "3.11")


def _require_old_f_strings(text: str) -> None:
    """An f-string used to be read as any other string first, and its braces only afterwards."""
    import tokenize

    quotes: list[str] = []  # of the f-strings that are open
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        if kind == "FSTRING_END":
            quotes.pop()
        # The text of the outermost one is not inside any braces.
        around = quotes[:-1] if kind == "FSTRING_MIDDLE" else quotes
        breaks_a_line = "\n" in token.string and any(len(quote) == 1 for quote in around)
        has_their_quote = any(quote in token.string for quote in around)
        if around and (
            breaks_a_line or has_their_quote or "\\" in token.string or kind == "COMMENT"
        ):
            what = "a nested quote, a backslash or a line break in an f-string's braces"
            raise _too_recent(what, token.start[0], "3.12")
        if kind == "FSTRING_START":
            quotes.append(token.string.lstrip("fFrR"))
